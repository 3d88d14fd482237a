#include "core/search/SequenceBreeder.h"

#include <algorithm>

namespace culprit {
namespace {

enum class Mutation { Delete, Replace, Shift, Insert };
constexpr std::array mutations{Mutation::Delete, Mutation::Replace, Mutation::Shift, Mutation::Insert};

/// While more mutations than this are expected, their rate may be halved.
constexpr double fewMutations = 3;
constexpr double halvingProbability = 0.75;

std::size_t mostAddedPasses(std::size_t failingLength) {
    return std::max<std::size_t>(8, failingLength / 4);
}

} // namespace

void SequenceBreeder::cross(Genome& first, Genome& second) {
    // Cutting both at the same fraction keeps the children's lengths between their parents'.
    const double point = m_random.unit();
    const auto cut = [point](Genome& genome) {
        const auto start =
            genome.begin() + static_cast<std::ptrdiff_t>(point * static_cast<double>(genome.size() + 1));
        Genome tail(start, genome.end());
        genome.erase(start, genome.end());
        return tail;
    };
    const Genome firstTail = cut(first);
    const Genome secondTail = cut(second);
    first.insert(first.end(), secondTail.begin(), secondTail.end());
    second.insert(second.end(), firstTail.begin(), firstTail.end());
}

void SequenceBreeder::mutate(Genome& genome, double probability) {
    while (probability * static_cast<double>(genome.size()) > fewMutations &&
           m_random.chance(halvingProbability))
        probability /= 2;

    Genome mutant;
    Genome shifted;
    for (const Gene gene : genome) {
        if (!m_random.chance(probability)) {
            mutant.push_back(gene);
            continue;
        }
        switch (m_random.pick(mutations)) {
        case Mutation::Delete:
            break;
        case Mutation::Replace:
            mutant.push_back(m_random.pick(m_genes.candidates()));
            break;
        case Mutation::Shift:
            shifted.push_back(gene);
            break;
        case Mutation::Insert: {
            mutant.push_back(gene);
            const auto place = m_random.chance(0.5) ? mutant.end() - 1 : mutant.end();
            mutant.insert(place, m_random.pick(m_genes.candidates()));
            break;
        }
        }
    }
    for (const Gene gene : shifted)
        mutant.insert(mutant.begin() + m_random.below(mutant.size() + 1), gene);
    genome = std::move(mutant);
}

void SequenceBreeder::repair(Genome& genome) const {
    const Genome& failing = m_genes.failing();
    const auto homes = m_genes.align(genome);
    std::vector<int> extra = m_genes.surplus(genome);
    Genome repaired;
    std::size_t next = 0;
    const auto restoreUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            if (extra[failing[next]]++ < 0)
                repaired.push_back(failing[next]);
    };
    for (std::size_t index = 0; index < genome.size(); ++index) {
        if (homes[index]) {
            restoreUpTo(*homes[index]);
            ++next;
        }
        repaired.push_back(genome[index]);
    }
    restoreUpTo(failing.size());
    genome = std::move(repaired);
}

void SequenceBreeder::trim(Genome& genome) {
    const std::size_t failingLength = m_genes.failing().size();
    const std::size_t longest = failingLength + mostAddedPasses(failingLength);
    std::vector<int> extra = m_genes.surplus(genome);
    while (genome.size() > longest) {
        const auto victim = genome.begin() + m_random.below(genome.size());
        if (extra[*victim] > 0) {
            --extra[*victim];
            genome.erase(victim);
        }
    }
}

} // namespace culprit
