#pragma once

#include "core/search/ActorCritic.h"
#include "core/search/GuidedMutation.h"
#include "core/search/PassingRuns.h"

namespace culprit {

/// RecBi (Chen, Ma and Zhang, ASE 2020): local and structural edits, picked by an actor-critic network that
/// sees each mutator's share of the choices so far. Its reward is the gain in the quality of the witnesses.
class RecBi : public GuidedMutation {
public:
    RecBi(const QByteArray& program, const QString& focusFunction, IrHelper& helper, std::uint64_t seed);

private:
    struct Totals {
        double witnesses = 0;
        double distance = 0;
        double similarity = 0;

        [[nodiscard]] double quality() const;
    };

    std::size_t choose(const std::vector<std::size_t>& available) override;
    void reward(std::size_t mutator, const RunFeedback& outcome) override;
    [[nodiscard]] std::vector<double> state() const;
    double admit(const RunFeedback& outcome);

    ActorCritic m_agent;
    std::vector<double> m_timesChosen;
    std::deque<ActorCritic::Step> m_awaitingReward;
    PassingRuns m_witnesses;
    Totals m_totals;
};

} // namespace culprit
