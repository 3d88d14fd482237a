#include "core/search/BranchFlips.h"

namespace culprit {

std::vector<Variant> BranchFlips::propose() {
    constexpr std::size_t batchSize = 32;
    const std::vector<ProbeId>& suspects = m_evidence.scene().probes;
    const std::vector<double>& scores = m_currentScores().probes;
    std::vector<std::pair<double, ProbeId>> untried;
    for (std::size_t index = 0; index < suspects.size(); ++index)
        if (m_probes.oppositeOf(suspects[index]) && !m_evidence.whenAvoided(index))
            untried.emplace_back(-scores[index], suspects[index]);
    std::ranges::sort(untried);
    untried.resize(std::min(untried.size(), batchSize));

    std::vector<Variant> variants;
    for (const auto& [score, probe] : untried) {
        const SourcePlace place = m_probes.placeOf(probe);
        const bool wasTrue = m_probes.kindOf(probe) == probes::SiteKind::BranchTrue;
        variants.push_back(
            {.avoidedBranch = probe,
             .description = Message::tr("with a condition at %1:%2 forced to %3")
                                .arg(place.path.section('/', -1), place.line, wasTrue ? "false" : "true")});
    }
    return variants;
}

} // namespace culprit
