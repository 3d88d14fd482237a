#include "core/search/LocSeq.h"

#include <algorithm>

namespace culprit {
namespace {

constexpr std::size_t eliteCount = 2;
constexpr int tournamentSize = 3;
/// A short sequence often survives a round of mutation unchanged.
constexpr int mostRoundsForNovelty = 20;

/// How many sequences to try before concluding that none passes. Longer ones have more to try.
qsizetype triesWithoutWitness(qsizetype failingLength) {
    return std::min<qsizetype>(250 + 50 * failingLength, 1500);
}

} // namespace

bool LocSeq::Individual::fitterThan(const Individual& other) const {
    return fitness != other.fitness ? fitness > other.fitness
                                    : fitness > 0 && genome.size() < other.genome.size();
}

LocSeq::LocSeq(Sequence failing, const PassCatalog& catalog, std::uint64_t seed, LocSeqOptions options)
    : m_options(options), m_random(seed), m_genes(std::move(failing), catalog) {
    m_fitness.insert(m_genes.pipeline(m_genes.failing()), 0);
}

std::vector<Variant> LocSeq::propose() {
    if (!m_clock.isValid())
        m_clock.start();
    std::vector<Variant> variants;
    m_proposed.clear();
    while (variants.empty() && !exhausted()) {
        m_population = m_options.genetic && generation() > 0 ? bredGeneration() : randomGeneration();
        for (std::size_t index = 0; index < m_population.size(); ++index) {
            const Individual& individual = m_population[index];
            if (m_fitness.contains(individual.pipeline))
                continue;
            m_fitness.insert(individual.pipeline, 0);
            m_proposed.push_back(index);
            variants.push_back(
                {.passes = individual.pipeline, .description = m_genes.describe(individual.genome)});
        }
        if (variants.empty())
            endGeneration();
    }
    return variants;
}

void LocSeq::learn(std::span<const Outcome> outcomes) {
    if (m_proposed.empty())
        return;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        if (outcomes[index].verdict != Verdict::Passes)
            continue;
        Individual& individual = m_population[m_proposed[index]];
        individual.fitness = m_fitness[individual.pipeline] = outcomes[index].overlap.jaccard();
        recordPassing(individual);
    }
    m_lastNovelty = generation();
    endGeneration();
}

bool LocSeq::exhausted() const {
    if (!m_progress.fittest.empty())
        return generation() - m_lastGain > m_options.patience;
    return generation() - m_lastNovelty > m_options.patience ||
           m_fitness.size() > triesWithoutWitness(std::ssize(m_genes.failing()));
}

std::vector<LocSeq::Individual> LocSeq::randomGeneration() {
    std::vector<Individual> individuals;
    while (individuals.size() < m_options.population) {
        Individual individual = mutated(m_genes.failing());
        for (int round = 1; round < mostRoundsForNovelty && m_fitness.contains(individual.pipeline); ++round)
            individual = mutated(individual.genome.empty() ? m_genes.failing() : individual.genome);
        individuals.push_back(std::move(individual));
    }
    return individuals;
}

std::vector<LocSeq::Individual> LocSeq::bredGeneration() {
    std::vector<Individual> individuals;
    for (const Individual& elite :
         std::span(m_population).first(std::min(eliteCount, m_population.size() / 2)))
        if (elite.fitness > 0)
            individuals.push_back(elite);
    while (individuals.size() < m_options.population) {
        Genome first = tournamentWinner();
        Genome second = tournamentWinner();
        if (m_random.chance(m_options.crossoverProbability))
            m_breeder.cross(first, second);
        individuals.push_back(mutated(std::move(first)));
        individuals.push_back(mutated(std::move(second)));
    }
    individuals.resize(m_options.population);
    return individuals;
}

LocSeq::Individual LocSeq::mutated(Genome genome) {
    m_breeder.mutate(genome, m_options.mutationProbability);
    if (m_options.constrained)
        m_breeder.repair(genome);
    m_breeder.trim(genome);
    QString pipeline = m_genes.pipeline(genome);
    return {std::move(genome), std::move(pipeline)};
}

const Genome& LocSeq::tournamentWinner() {
    const Individual* winner = &m_random.pick(m_population);
    for (int round = 1; round < tournamentSize; ++round)
        if (const Individual& rival = m_random.pick(m_population); rival.fitterThan(*winner))
            winner = &rival;
    return winner->genome;
}

void LocSeq::recordPassing(const Individual& individual) {
    auto& fittest = m_progress.fittest;
    const auto place =
        std::ranges::upper_bound(fittest, individual.fitness, std::greater(), &PassingSequence::fitness);
    if (place == fittest.begin())
        m_lastGain = generation();
    fittest.insert(place,
                   {m_genes.marks(individual.genome), individual.pipeline, individual.fitness, generation()});
    if (fittest.size() > SequenceProgress::shownSequences)
        fittest.pop_back();
}

void LocSeq::endGeneration() {
    double total = 0;
    for (Individual& individual : m_population) {
        individual.fitness = m_fitness.value(individual.pipeline);
        total += individual.fitness;
    }
    std::ranges::sort(m_population, [](const Individual& left, const Individual& right) {
        return left.fitterThan(right) || (!right.fitterThan(left) && left.pipeline < right.pipeline);
    });
    m_progress.history.push_back({
        .generation = generation(),
        .seconds = static_cast<double>(m_clock.elapsed()) / 1000,
        .best = m_progress.fittest.empty() ? 0 : m_progress.fittest.front().fitness,
        .mean = total / static_cast<double>(m_population.size()),
    });
}

} // namespace culprit
