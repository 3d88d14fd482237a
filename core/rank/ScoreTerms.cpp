#include "core/rank/ScoreTerms.h"

#include <numeric>

namespace culprit {
namespace {

double sumOver(ProbeIndices indices, const std::vector<double>& values) {
    return std::transform_reduce(indices.begin(), indices.end(), 0.0, std::plus(),
                                 [&](std::size_t index) { return values[index]; });
}

} // namespace

std::vector<ScoreTerm> publishedTerms(Granularity granularity, const Member& member, const Scores& scores) {
    if (granularity == Granularity::Line)
        return {};
    return {{term::sum, sumOver(member.probes, scores.probes)},
            {term::statements, static_cast<double>(member.probes.size())}};
}

SignalTerms::SignalTerms(const Evidence& evidence, const ProbeMap& probes)
    : m_weights(evidence.scene().probes.size(), 1) {
    for (const Signal* signal : allSignals) {
        std::vector<double> factors(m_weights.size(), 1);
        signal->weigh(evidence, probes, factors);
        std::ranges::transform(m_weights, factors, m_weights.begin(), std::multiplies());
        m_factors.push_back({signal->name, std::move(factors)});
    }
    m_totalWeight = std::reduce(m_weights.begin(), m_weights.end());
}

std::vector<ScoreTerm> SignalTerms::of(Granularity granularity, const Member& member) const {
    std::vector<ScoreTerm> terms;
    for (const auto& [signal, byProbe] : m_factors)
        if (const double factor = byProbe[member.probes.front()]; factor != 1)
            terms.push_back({signal, factor});
    if (const ProbeIndices others = ProbeIndices(member.probes).subspan(1);
        granularity != Granularity::Line && !others.empty()) {
        terms.push_back({term::otherProbes, static_cast<double>(others.size())});
        terms.push_back({term::otherWeight, sumOver(others, m_weights)});
    }
    terms.push_back({term::totalWeight, m_totalWeight});
    return terms;
}

} // namespace culprit
