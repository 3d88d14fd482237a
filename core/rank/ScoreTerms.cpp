#include "core/rank/ScoreTerms.h"

#include <cmath>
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
    : m_features(measureSignals(evidence, probes)), m_weights(combine(m_features, bundledWeights())),
      m_totalWeight(std::reduce(m_weights.begin(), m_weights.end())) {}

std::vector<ScoreTerm> SignalTerms::of(Granularity granularity, const Member& member) const {
    std::vector<ScoreTerm> terms;
    for (std::size_t signal = 0; signal < allSignals.size(); ++signal)
        if (const double power = bundledWeights()[signal] * m_features[signal][member.probes.front()];
            power != 0)
            terms.push_back({allSignals[signal]->name, std::exp2(power)});
    if (const ProbeIndices others = ProbeIndices(member.probes).subspan(1);
        granularity != Granularity::Line && !others.empty()) {
        terms.push_back({term::otherProbes, static_cast<double>(others.size())});
        terms.push_back({term::otherWeight, sumOver(others, m_weights)});
    }
    terms.push_back({term::totalWeight, m_totalWeight});
    return terms;
}

} // namespace culprit
