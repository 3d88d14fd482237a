#pragma once

#include "core/search/GuidedMutation.h"
#include "core/search/PassingRuns.h"
#include "core/support/Random.h"

namespace culprit {

/// DiWi (Chen et al., FSE 2019): local edits, drawn by Metropolis-Hastings over the mutators' ranking.
/// A mutator's score is its rate of passing programs times their mean distance from earlier ones.
class DiWi : public GuidedMutation {
public:
    DiWi(const QByteArray& program, const QString& focusFunction, IrHelper& helper, std::uint64_t seed);

private:
    struct Record {
        int tries = 0;
        double distance = 0;

        [[nodiscard]] double score() const { return tries == 0 ? 0 : distance / tries; }
    };

    std::size_t choose(const std::vector<std::size_t>& available) override;
    void reward(std::size_t mutator, const RunFeedback& outcome) override;
    [[nodiscard]] double rank(std::size_t mutator) const;

    Random m_random;
    std::vector<Record> m_records;
    std::optional<std::size_t> m_current;
    PassingRuns m_witnesses;
};

} // namespace culprit
