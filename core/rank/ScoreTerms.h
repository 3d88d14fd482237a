#pragma once

#include "core/rank/RankingBuilder.h"
#include "core/rank/Weights.h"

namespace culprit {

/// The names of the terms that are not a signal's factor. They are saved with a ranking.
namespace term {
/// The published methods: a function's or file's statements, and the sum of their scores. A line has no
/// terms.
inline const QString statements = QStringLiteral("statements");
inline const QString sum = QStringLiteral("sum");
/// The default method: a function's or file's other probes and their weight, and the weight of all probes.
inline const QString otherProbes = QStringLiteral("others");
inline const QString otherWeight = QStringLiteral("rest");
inline const QString totalWeight = QStringLiteral("total");
} // namespace term

std::vector<ScoreTerm> publishedTerms(Granularity granularity, const Member& member, const Scores& scores);

/// Takes the default method's scores apart.
class SignalTerms {
public:
    SignalTerms(const Evidence& evidence, const ProbeMap& probes);

    /// Each factor other than 1 of the member's most suspicious probe, by its signal's name, and the weights.
    [[nodiscard]] std::vector<ScoreTerm> of(Granularity granularity, const Member& member) const;

private:
    Features m_features;
    std::vector<double> m_weights;
    double m_totalWeight = 0;
};

} // namespace culprit
