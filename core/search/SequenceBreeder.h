#pragma once

#include "core/search/SequenceGenes.h"
#include "core/support/Random.h"

namespace culprit {

/// LocSeq's genetic operators. Each returns what it did.
class SequenceBreeder {
public:
    SequenceBreeder(const SequenceGenes& genes, Random& random) : m_genes(genes), m_random(random) {}

    /// One-point crossover: the two exchange their tails. Returns where each was cut.
    std::pair<std::size_t, std::size_t> cross(Genome& first, Genome& second);

    /// Deletes, replaces, shifts or inserts at each pass with the given probability. In a long genome
    /// the probability is often lowered, so that some children stay close to their parents.
    std::vector<GeneEdit> mutate(Genome& genome, double probability);

    /// Restores the constraint: each lost pass of the failing sequence returns beside its old neighbours.
    std::vector<GeneEdit> repair(Genome& genome) const;

    /// Drops added passes at random until few enough are left.
    std::vector<GeneEdit> trim(Genome& genome);

private:
    std::vector<GeneEdit> shift(Genome& genome, std::vector<std::size_t> waiting);

    const SequenceGenes& m_genes;
    Random& m_random;
};

} // namespace culprit
