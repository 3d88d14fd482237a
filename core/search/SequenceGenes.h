#pragma once

#include "core/input/Sequence.h"
#include "core/model/SequenceProgress.h"
#include "core/support/Message.h"

namespace culprit {

/// Numbers the passes of a search, and relates a list of them to the failing sequence.
class SequenceGenes {
public:
    /// The candidates are those of the bundled list that the catalog knows.
    SequenceGenes(Sequence failing, const PassCatalog& catalog);

    [[nodiscard]] const Genome& failing() const { return m_failingGenome; }
    [[nodiscard]] const Genome& candidates() const { return m_candidates; }
    /// Indexed by gene.
    [[nodiscard]] QStringList names() const;

    /// For each gene, how many more copies the genome has than the failing sequence.
    [[nodiscard]] std::vector<int> surplus(const Genome& genome) const;

    /// Text for `-passes=`, in which the passes that kept their order keep their adaptors.
    [[nodiscard]] QString pipeline(const Genome& genome) const;

    [[nodiscard]] std::vector<MarkedPass> marks(const Genome& genome) const;

    /// Such as "with `sroa` moved after `dse` and `gvn` inserted".
    [[nodiscard]] Message describe(const Genome& genome) const;

private:
    Gene geneOf(Step step);

    Sequence m_failing;
    /// Indexed by gene.
    std::vector<Step> m_steps;
    Genome m_failingGenome;
    Genome m_candidates;
};

} // namespace culprit
