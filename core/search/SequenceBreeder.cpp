#include "core/search/SequenceBreeder.h"

#include "core/support/Alignment.h"

#include <algorithm>
#include <span>

namespace culprit {
namespace {

using enum GeneEdit::Kind;

constexpr std::array mutations{Delete, Replace, Shift, Insert};

/// While more mutations than this are expected, their rate may be halved.
constexpr double fewMutations = 3;
constexpr double halvingProbability = 0.75;

std::size_t mostAddedPasses(std::size_t failingLength) {
    return std::max<std::size_t>(8, failingLength / 4);
}

} // namespace

std::pair<std::size_t, std::size_t> SequenceBreeder::cross(Genome& first, Genome& second) {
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
    const std::pair cuts(first.size(), second.size());
    first.insert(first.end(), secondTail.begin(), secondTail.end());
    second.insert(second.end(), firstTail.begin(), firstTail.end());
    return cuts;
}

std::vector<GeneEdit> SequenceBreeder::mutate(Genome& genome, double probability) {
    while (probability * static_cast<double>(genome.size()) > fewMutations &&
           m_random.chance(halvingProbability))
        probability /= 2;

    std::vector<GeneEdit> edits;
    std::vector<std::size_t> shifted;
    for (std::size_t position = 0; position < genome.size();) {
        if (!m_random.chance(probability)) {
            ++position;
            continue;
        }
        GeneEdit edit{m_random.pick(mutations), position};
        if (edit.kind == Shift) {
            shifted.push_back(position++);
            continue;
        }
        if (edit.kind == Insert && !m_random.chance(0.5))
            ++edit.position;
        if (edit.kind != Delete)
            edit.argument = m_random.pick(m_genes.candidates());
        edits.emplace_back(edit).applyTo(genome);
        position += edit.kind == Insert ? 2 : edit.kind == Replace ? 1 : 0;
    }
    std::ranges::copy(shift(genome, std::move(shifted)), std::back_inserter(edits));
    return edits;
}

/// Each goes to a random place among the passes that are not still waiting to move.
std::vector<GeneEdit> SequenceBreeder::shift(Genome& genome, std::vector<std::size_t> waiting) {
    std::vector<GeneEdit> edits;
    for (std::span rest(waiting); !rest.empty();) {
        GeneEdit edit{Shift, rest.front(), m_random.below(genome.size() - rest.size() + 1)};
        rest = rest.subspan(1);
        for (std::size_t& position : rest)
            if (position <= edit.argument) {
                --position;
                ++edit.argument;
            }
        edits.emplace_back(edit).applyTo(genome);
    }
    return edits;
}

std::vector<GeneEdit> SequenceBreeder::repair(Genome& genome) const {
    const Genome& failing = m_genes.failing();
    const auto homes = alignment(genome, failing);
    std::vector<int> extra = m_genes.surplus(genome);
    Genome repaired;
    std::vector<GeneEdit> edits;
    std::size_t next = 0;
    const auto restoreUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            if (extra[failing[next]]++ < 0) {
                edits.push_back({Restore, repaired.size(), failing[next]});
                repaired.push_back(failing[next]);
            }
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
    return edits;
}

std::vector<GeneEdit> SequenceBreeder::trim(Genome& genome) {
    const std::size_t failingLength = m_genes.failing().size();
    const std::size_t longest = failingLength + mostAddedPasses(failingLength);
    std::vector<int> extra = m_genes.surplus(genome);
    std::vector<GeneEdit> edits;
    while (genome.size() > longest) {
        const std::size_t victim = m_random.below(genome.size());
        if (extra[genome[victim]] > 0) {
            --extra[genome[victim]];
            edits.emplace_back(GeneEdit{Trim, victim}).applyTo(genome);
        }
    }
    return edits;
}

} // namespace culprit
