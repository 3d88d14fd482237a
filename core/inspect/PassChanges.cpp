#include "core/inspect/PassChanges.h"

#include "core/input/Pipeline.h"

#include <QHash>

namespace culprit {
namespace {

QStringList leavesOf(const std::vector<PipelineElement>& elements) {
    QStringList names;
    for (const PipelineElement& element : elements)
        names += element.children.empty() ? QStringList(element.name) : leavesOf(element.children);
    return names;
}

} // namespace

QStringList passesIn(const QString& pipeline) {
    // It stands for the empty sequence.
    return pipeline == "no-op-module" ? QStringList() : leavesOf(parsePipeline(pipeline));
}

std::vector<PassChange> passChanges(const QStringList& failing, const QStringList& other) {
    using enum PassChange::Kind;
    const qsizetype width = failing.size() + 1;
    std::vector<int> lengths((other.size() + 1) * width);
    // Of the longest subsequence that the two share from these places on.
    const auto shared = [&](qsizetype at, qsizetype home) -> int& { return lengths[at * width + home]; };
    for (qsizetype at = other.size() - 1; at >= 0; --at)
        for (qsizetype home = failing.size() - 1; home >= 0; --home)
            shared(at, home) = other[at] == failing[home]
                                   ? shared(at + 1, home + 1) + 1
                                   : std::max(shared(at + 1, home), shared(at, home + 1));

    QHash<QString, int> surplus;
    for (const QString& name : other)
        ++surplus[name];
    for (const QString& name : failing)
        --surplus[name];
    std::vector<PassChange> changes;
    for (qsizetype at = 0, home = 0; at < other.size() || home < failing.size();) {
        const bool inBoth = at < other.size() && home < failing.size();
        if (inBoth && other[at] == failing[home]) {
            changes.push_back({other[at++], Kept});
            ++home;
        } else if (inBoth ? shared(at + 1, home) > shared(at, home + 1) : at < other.size()) {
            int& extra = surplus[other[at]];
            changes.push_back({other[at++], extra > 0 ? Inserted : Moved});
            extra -= extra > 0 ? 1 : 0;
        } else if (const QString& name = failing[home++]; surplus[name] < 0) {
            changes.push_back({name, Removed});
            ++surplus[name];
        }
    }
    return changes;
}

} // namespace culprit
