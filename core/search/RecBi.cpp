#include "core/search/RecBi.h"

#include <cmath>
#include <numeric>

namespace culprit {

RecBi::RecBi(const QByteArray& program, const QString& focusFunction, IrHelper& helper, std::uint64_t seed)
    : GuidedMutation(program, focusFunction, helper, seed, Repertoire::LocalAndStructural),
      m_agent(mutatorCount(), mutatorCount(), seed), m_timesChosen(mutatorCount()) {}

double RecBi::Totals::quality() const {
    if (witnesses == 0)
        return 0;
    const double pairs = witnesses * (witnesses - 1) / 2;
    const double diversity = pairs == 0 ? 0 : distance / pairs;
    return std::sqrt(witnesses) * (0.8 * diversity + 0.2 * similarity / witnesses);
}

std::size_t RecBi::choose(const std::vector<std::size_t>& available) {
    ActorCritic::Step step{.state = state(), .allowed = available};
    step.action = m_agent.choose(step.state, available);
    ++m_timesChosen[step.action];
    step.nextState = state();
    return m_awaitingReward.emplace_back(std::move(step)).action;
}

void RecBi::reward(std::size_t, const RunFeedback& outcome) {
    ActorCritic::Step step = std::move(m_awaitingReward.front());
    m_awaitingReward.pop_front();
    step.reward = admit(outcome);
    m_agent.observe(std::move(step));
}

std::vector<double> RecBi::state() const {
    const double choices = std::accumulate(m_timesChosen.begin(), m_timesChosen.end(), 1.0);
    std::vector<double> shares = m_timesChosen;
    for (double& share : shares)
        share /= choices;
    return shares;
}

/// Returns the gain in quality, and keeps the run as a witness if there is one.
double RecBi::admit(const RunFeedback& outcome) {
    const auto distance = m_witnesses.totalDistance(outcome);
    if (!distance)
        return 0;
    const Totals grown{m_totals.witnesses + 1, m_totals.distance + *distance,
                       m_totals.similarity + outcome.overlap.jaccard()};
    const double gain = grown.quality() - m_totals.quality();
    if (gain > 0) {
        m_totals = grown;
        m_witnesses.add(outcome);
    }
    return gain;
}

} // namespace culprit
