#pragma once

#include "core/search/WitnessSource.h"

namespace culprit {

/// The coverage of passing runs, no two alike.
class PassingRuns {
public:
    /// The sum of a run's Jaccard distances from those kept. Nothing unless it passes and its coverage is
    /// new.
    [[nodiscard]] std::optional<double> totalDistance(const RunFeedback& outcome) const;

    void add(const RunFeedback& outcome) { m_runs.push_back(outcome.statements); }
    [[nodiscard]] std::size_t size() const { return m_runs.size(); }

private:
    std::vector<std::shared_ptr<const BitSet>> m_runs;
};

} // namespace culprit
