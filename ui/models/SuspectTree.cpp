#include "ui/models/SuspectTree.h"

#include <QSet>

namespace culprit {
namespace {

using Kind = SuspectTree::Node::Kind;

bool matches(const Suspect& suspect, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) {
        return suspect.function.contains(word, Qt::CaseInsensitive) ||
               suspect.path.contains(word, Qt::CaseInsensitive);
    });
}

std::size_t rowsBeforeFold(Kind parent) {
    return parent == Kind::Function ? 3 : (parent == Kind::File ? 4 : 1000);
}

QStringView nameOf(const Suspect& suspect) {
    return suspect.function.isEmpty() ? QStringView(suspect.path).sliced(suspect.path.lastIndexOf('/') + 1)
                                      : suspect.function;
}

} // namespace

SuspectTree::SuspectTree(std::shared_ptr<const Ranking> ranking, const std::vector<Annotation>& annotations,
                         const Layout& layout)
    : m_ranking(std::move(ranking)) {
    if (!m_ranking)
        return;
    addAll(layout);
    std::vector<Annotation> exclusions;
    std::ranges::copy_if(annotations, std::back_inserter(exclusions), &Annotation::ruledOut);
    for (auto node = static_cast<int>(m_nodes.size()) - 1; node >= root; --node)
        if (!m_nodes[node].children.empty())
            arrange(node, exclusions, layout);
}

void SuspectTree::addAll(const Layout& layout) {
    const QStringList words = layout.filter.split(' ', Qt::SkipEmptyParts);
    QSet<QStringView> matchingFiles;
    std::vector<const Suspect*> functions;
    for (const Suspect& function : m_ranking->functions) {
        if (function.function.isEmpty() || !matches(function, words))
            continue;
        functions.push_back(&function);
        matchingFiles.insert(function.path);
    }
    m_nodes.reserve(m_ranking->files.size() + 2 * functions.size() + m_ranking->lines.size() + 2);
    if (layout.shape == Shape::Tree)
        for (const Suspect& file : m_ranking->files)
            if (matchingFiles.contains(file.path))
                m_groups.insert({file.path, {}}, add(Kind::File, &file, root));
    // In the list of lines, the root stands in for each function that matches.
    for (const Suspect* function : functions)
        m_groups.insert({function->path, function->function},
                        layout.shape == Shape::Lines
                            ? root
                            : add(Kind::Function, function, m_groups.value({function->path, {}}, root)));
    if (layout.shape != Shape::Functions)
        for (const Suspect& line : m_ranking->lines)
            if (const auto group = m_groups.constFind({line.path, line.function}); group != m_groups.cend())
                add(Kind::Line, &line, *group);
}

int SuspectTree::add(Kind kind, const Suspect* suspect, int parent) {
    const auto node = static_cast<int>(m_nodes.size());
    m_nodes.push_back({kind, suspect});
    m_nodes[parent].children.push_back(node);
    return node;
}

void SuspectTree::arrange(int parent, const std::vector<Annotation>& exclusions, const Layout& layout) {
    std::vector<int> rows = std::exchange(m_nodes[parent].children, {});
    if (layout.order == Order::Name)
        std::ranges::sort(rows, {}, [this](int node) {
            return std::tuple(nameOf(*m_nodes[node].suspect), m_nodes[node].suspect->line, node);
        });
    if (layout.order == Order::Place)
        std::ranges::sort(rows, {}, [this](int node) {
            return std::tie(m_nodes[node].suspect->path, m_nodes[node].suspect->line);
        });
    if (layout.reversed)
        std::ranges::reverse(rows);

    std::vector<int> excluded;
    const auto isOut = [&](int node) { return subjectOf(node).isRuledOut(exclusions); };
    if (!exclusions.empty() && !isOut(parent)) {
        std::ranges::copy_if(rows, std::back_inserter(excluded), isOut);
        if (!excluded.empty())
            std::erase_if(rows, isOut);
    }
    const auto shown = static_cast<std::ptrdiff_t>(rowsBeforeFold(m_nodes[parent].kind));
    const bool bestFirst = layout.order == Order::Rank && !layout.reversed;
    if (std::ssize(rows) > shown + 1 && (parent == root || bestFirst)) {
        const int fold = add(Kind::Fold, nullptr, parent);
        adopt(fold, {rows.begin() + shown, rows.end()});
        rows.resize(shown);
        rows.push_back(fold);
    }
    rows.insert(rows.end(), excluded.begin(), excluded.end());
    adopt(parent, std::move(rows));
}

void SuspectTree::adopt(int parent, std::vector<int> children) {
    for (int row = 0; const int child : children) {
        m_nodes[child].parent = parent;
        m_nodes[child].row = row++;
    }
    m_nodes[parent].children = std::move(children);
}

Subject SuspectTree::subjectOf(int node) const {
    const Node& item = m_nodes[node];
    if (item.kind == Kind::Fold)
        return subjectOf(item.parent);
    if (item.kind == Kind::Root)
        return {};
    return {item.suspect->path, item.suspect->function, item.kind == Kind::Line ? item.suspect->line : 0};
}

std::optional<int> SuspectTree::find(const Subject& subject) const {
    const auto group = m_groups.constFind({subject.path, subject.function});
    if (group == m_groups.cend())
        return std::nullopt;
    if (subject.line == 0)
        return *group == root ? std::nullopt : std::optional(*group);
    const auto isIt = [&](int node) {
        return m_nodes[node].kind == Kind::Line && m_nodes[node].suspect->line == subject.line &&
               subjectOf(node) == subject;
    };
    for (const int child : m_nodes[*group].children) {
        if (isIt(child))
            return child;
        if (const auto found = std::ranges::find_if(m_nodes[child].children, isIt);
            found != m_nodes[child].children.end())
            return *found;
    }
    return std::nullopt;
}

std::optional<int> SuspectTree::counterpart(const SuspectTree& other, int node) const {
    if (other[node].kind != Kind::Fold)
        return node == root ? root : find(other.subjectOf(node));
    if (const std::optional<int> parent = counterpart(other, other[node].parent))
        for (const int child : m_nodes[*parent].children)
            if (m_nodes[child].kind == Kind::Fold)
                return child;
    return std::nullopt;
}

} // namespace culprit
