#include "core/model/RunLog.h"

#include "core/support/Compression.h"
#include "core/support/LineDiff.h"

#include <map>

namespace culprit {

QByteArray RunBasis::original(Origin origin) const {
    return origin == Origin::Program ? program : origin == Origin::Sequence ? passes.toUtf8() : QByteArray();
}

Variant RunBasis::variantOf(const Run& run) const {
    Variant variant{.avoidedBranch = run.avoidedBranch, .description = run.description};
    if (run.origin == Origin::Program)
        variant.program = unpack(run.packedText, program);
    if (run.origin == Origin::Sequence)
        variant.passes = QString::fromUtf8(unpack(run.packedText, original(run.origin)));
    return variant;
}

BitSet RunBasis::coverageOf(const Run& run) const {
    return {places.size(), unpack(run.packedCoverage)};
}

QString RunBasis::diffOf(const Variant& variant) const {
    if (variant.program)
        return lineDiff(QString::fromUtf8(program).split('\n'),
                        QString::fromUtf8(*variant.program).split('\n'));
    return variant.passes ? lineDiff(passes.split(','), variant.passes->split(',')) : QString();
}

std::vector<SourcePlace> RunBasis::linesSkippedBy(const Run& run) const {
    if (!isEvidence(run.verdict))
        return {};
    const BitSet covered = coverageOf(run);
    const auto keyOf = [&](std::size_t index) { return std::pair(places[index].path, places[index].line); };
    std::map<std::pair<QString, int>, std::size_t> skipped;
    for (std::size_t index = 0; index < places.size(); ++index)
        if (!covered.contains(index))
            skipped.emplace(keyOf(index), index);
    covered.forEach([&](std::size_t index) { skipped.erase(keyOf(index)); });

    std::vector<SourcePlace> lines;
    lines.reserve(skipped.size());
    for (const auto& [key, index] : skipped)
        lines.push_back(places[index]);
    return lines;
}

} // namespace culprit
