#pragma once

#include "core/rank/RankingBuilder.h"

#include <QHash>

namespace culprit {

/// Turns evidence into a ranking whose leading suspects say why they lead.
class Explainer {
public:
    /// The text that passing variants are compared with.
    struct Originals {
        QByteArray program;
        QString passes;
    };

    enum class Formula { Signals, Published };

    Explainer(const Evidence& evidence, const ProbeMap& probes, Formula formula, Originals originals)
        : m_evidence(evidence), m_probes(probes), m_formula(formula), m_originals(std::move(originals)) {}

    /// Diffs take a moment, so a ranking that will soon be replaced can do without.
    enum class Detail { Brief, Full };
    Ranking rank(Detail detail);

private:
    std::vector<Suspect> explained(std::vector<Member> members, Detail detail);
    [[nodiscard]] QStringList reasons(const Member& member) const;
    std::optional<NearestWitness> nearestWitness(const Member& member, Detail detail);
    QString diffOf(const Evidence::PassingRun& run);

    const Evidence& m_evidence;
    const ProbeMap& m_probes;
    Formula m_formula;
    Originals m_originals;
    QHash<QString, QString> m_diffs;
};

} // namespace culprit
