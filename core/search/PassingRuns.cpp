#include "core/search/PassingRuns.h"

namespace culprit {

std::optional<double> PassingRuns::totalDistance(const RunFeedback& outcome) const {
    if (outcome.verdict != RunVerdict::Passes)
        return std::nullopt;
    double total = 0;
    for (const auto& run : m_runs) {
        const double distance = 1 - overlapOf(*run, *outcome.statements).jaccard();
        if (distance == 0)
            return std::nullopt;
        total += distance;
    }
    return total;
}

} // namespace culprit
