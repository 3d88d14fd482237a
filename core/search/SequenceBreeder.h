#pragma once

#include "core/search/SequenceGenes.h"
#include "core/support/Random.h"

namespace culprit {

/// LocSeq's genetic operators.
class SequenceBreeder {
public:
    SequenceBreeder(const SequenceGenes& genes, Random& random) : m_genes(genes), m_random(random) {}

    /// One-point crossover: the two exchange their tails.
    void cross(Genome& first, Genome& second);

    /// Deletes, replaces, shifts or inserts at each pass with the given probability. In a long genome
    /// the probability is often lowered, so that some children stay close to their parents.
    void mutate(Genome& genome, double probability);

    /// Restores the constraint: each lost pass of the failing sequence returns beside its old neighbours.
    void repair(Genome& genome) const;

    /// Drops added passes at random until few enough are left.
    void trim(Genome& genome);

private:
    const SequenceGenes& m_genes;
    Random& m_random;
};

} // namespace culprit
