#include "core/search/DiWi.h"

#include <algorithm>
#include <cmath>

namespace culprit {

DiWi::DiWi(const QByteArray& program, const QString& focusFunction, IrHelper& helper, std::uint64_t seed)
    : GuidedMutation(program, focusFunction, helper, seed, Repertoire::Local), m_random(seed),
      m_records(mutatorCount()) {}

std::size_t DiWi::choose(const std::vector<std::size_t>& available) {
    constexpr double acceptancePerRank = 0.977;
    const std::size_t candidate = m_random.pick(available);
    const bool canStay = m_current && std::ranges::find(available, *m_current) != available.end();
    // A better candidate has a negative gap, and so a chance above one.
    if (!canStay || m_random.chance(std::pow(acceptancePerRank, rank(candidate) - rank(*m_current))))
        m_current = candidate;
    return *m_current;
}

void DiWi::reward(std::size_t mutator, const RunFeedback& outcome) {
    Record& record = m_records[mutator];
    ++record.tries;
    const auto total = m_witnesses.totalDistance(outcome);
    if (!total)
        return;
    // The first witness has only the failing run to differ from.
    record.distance += m_witnesses.size() == 0 ? 1 - outcome.overlap.jaccard()
                                               : *total / static_cast<double>(m_witnesses.size());
    m_witnesses.add(outcome);
}

/// Ties share their worst rank, so the order of the table favours no mutator.
double DiWi::rank(std::size_t mutator) const {
    const double score = m_records[mutator].score();
    return static_cast<double>(
        std::ranges::count_if(m_records, [score](const Record& other) { return other.score() >= score; }));
}

} // namespace culprit
