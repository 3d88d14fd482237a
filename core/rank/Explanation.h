#pragma once

#include "core/model/RunLog.h"
#include "core/rank/RankingBuilder.h"

#include <QHash>

namespace culprit {

/// Turns evidence into a ranking whose leading suspects say why they lead.
class Explainer {
public:
    enum class Formula { Signals, Published };

    Explainer(const Evidence& evidence, const ProbeMap& probes, Formula formula, const RunBasis& basis)
        : m_evidence(evidence), m_probes(probes), m_formula(formula), m_basis(basis) {}

    /// Diffs take a moment, so a ranking that will soon be replaced can do without.
    enum class Detail { Brief, Full };
    Ranking rank(Detail detail);

private:
    std::vector<Suspect> explained(std::vector<Member> members, Detail detail);
    [[nodiscard]] Messages reasons(const Member& member) const;
    std::optional<NearestWitness> nearestWitness(const Member& member, Detail detail);
    QString diffOf(const Evidence::PassingRun& run);

    const Evidence& m_evidence;
    const ProbeMap& m_probes;
    Formula m_formula;
    const RunBasis& m_basis;
    /// By index among the passing runs.
    QHash<std::ptrdiff_t, QString> m_diffs;
};

} // namespace culprit
