#include "core/model/Genealogy.h"

namespace culprit {

void GeneEdit::applyTo(Genome& genome) const {
    const auto place = genome.begin() + position;
    if (adds()) {
        genome.insert(place, argument);
    } else if (kind == Kind::Replace) {
        *place = argument;
    } else {
        const Gene gene = *place;
        genome.erase(place);
        if (kind == Kind::Shift)
            genome.insert(genome.begin() + argument, gene);
    }
}

std::size_t Genealogy::sizeOf(const Individual& individual) {
    constexpr std::size_t ownFields = 10;
    return ownFields + individual.genome.size() + 3 * individual.edits.size();
}

bool Genealogy::add(Generation generation) {
    for (const Individual& individual : std::as_const(generation))
        m_size += sizeOf(individual);
    if (m_size <= capacity)
        m_generations += std::move(generation);
    return m_size <= capacity;
}

Genome Genealogy::beforeEdits(const Individual& individual, qsizetype generation) const {
    if (!individual.parent)
        return m_failing;
    const Generation& parents = m_generations[generation - 1];
    Genome genome = parents[*individual.parent].genome;
    if (const auto& crossover = individual.crossover) {
        const Genome& mate = parents[crossover->mate].genome;
        genome.resize(crossover->cut);
        genome.insert(genome.end(), mate.begin() + crossover->mateCut, mate.end());
    }
    return genome;
}

Genome Genealogy::missingFrom(const Genome& genome) const {
    Genome missing = m_failing;
    for (const Gene gene : genome)
        if (const auto found = std::ranges::find(missing, gene); found != missing.end())
            missing.erase(found);
    return missing;
}

std::vector<bool> Genealogy::addedIn(const Genome& genome) const {
    std::vector<int> needed(m_passes.size());
    for (const Gene gene : m_failing)
        ++needed[gene];
    std::vector<bool> added;
    added.reserve(genome.size());
    for (const Gene gene : genome)
        added.push_back(needed[gene]-- <= 0);
    return added;
}

} // namespace culprit
