#include "core/toolchain/PassCatalog.h"

#include "core/support/Error.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <vector>

namespace culprit {
namespace {

std::optional<PassLevel> levelOfHeading(const QString& heading) {
    if (heading.startsWith("Module "))
        return PassLevel::Module;
    if (heading.startsWith("CGSCC "))
        return PassLevel::Cgscc;
    if (heading.startsWith("Function "))
        return PassLevel::Function;
    if (heading.startsWith("Loop"))
        return PassLevel::Loop;
    return std::nullopt;
}

qsizetype editDistance(const QString& left, const QString& right) {
    std::vector<qsizetype> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : left) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 0; column < right.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == right[column] ? 0 : 1);
            diagonal = row[column + 1];
            row[column + 1] = std::min({replaced, diagonal + 1, row[column] + 1});
        }
    }
    return row.back();
}

} // namespace

QString withoutParameters(const QString& name) {
    // A listing may nest them, as in `alloc-token<mode=<mode>>`.
    qsizetype depth = 0;
    for (qsizetype index = name.size() - 1; index >= 0 && name.endsWith('>'); --index) {
        depth += int{name[index] == '>'} - int{name[index] == '<'};
        if (depth == 0)
            return name.left(index);
    }
    return name;
}

PassCatalog PassCatalog::parse(const QByteArray& printPassesOutput) {
    PassCatalog catalog;
    QString heading;
    for (const QString& line : QString::fromUtf8(printPassesOutput).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(' ')) {
            heading = line;
            continue;
        }
        const auto level = levelOfHeading(heading);
        if (!level)
            continue;
        Names& names = catalog.m_levels[static_cast<std::size_t>(*level)];
        const QString name = line.trimmed();
        if (heading.contains("analyses"))
            names.plain << "require<" + name + '>' << "invalidate<" + name + '>';
        else if (heading.contains("with params"))
            names.parameterised << withoutParameters(name);
        else
            names.plain << name;
    }
    if (catalog.m_levels.front().plain.isEmpty())
        throw ToolchainError(Message::tr("`opt --print-passes` listed no passes."));
    return catalog;
}

std::optional<PassLevel> PassCatalog::level(const QString& name, PassLevel within) const {
    if (within == PassLevel::Module && isAlias(name))
        return PassLevel::Module;
    const QString bareName = withoutParameters(name);
    for (auto index = static_cast<std::size_t>(within); index < m_levels.size(); ++index) {
        const Names& names = m_levels[index];
        if (names.plain.contains(name) || names.parameterised.contains(name) ||
            names.parameterised.contains(bareName))
            return static_cast<PassLevel>(index);
    }
    return std::nullopt;
}

std::optional<QString> PassCatalog::nearest(const QString& name) const {
    const QString bareName = withoutParameters(name);
    const qsizetype tolerance = std::min<qsizetype>(4, 1 + bareName.size() / 3);
    // Ties go to the alphabet, because a set's order changes from run to run.
    std::pair<qsizetype, QString> best{tolerance + 1, {}};
    for (const Names& names : m_levels)
        for (const QString& known : names.plain + names.parameterised) {
            const QString& typed = known.endsWith('>') ? name : bareName;
            if (std::abs(typed.size() - known.size()) <= tolerance)
                best = std::min(best, {editDistance(typed, known), known});
        }
    return best.second.isEmpty() ? std::nullopt : std::optional(best.second);
}

bool PassCatalog::needsMemorySsa(const QString& name) {
    const QString bareName = withoutParameters(name);
    return bareName == "licm" || bareName == "lnicm";
}

bool PassCatalog::isAlias(const QString& name) {
    static const QRegularExpression alias("^(default|(thin)?lto(-pre-link)?)<O[0-3sz]>$");
    return alias.match(name).hasMatch();
}

} // namespace culprit
