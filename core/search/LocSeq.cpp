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

bool LocSeq::Contender::fitterThan(const Contender& other) const {
    return fitness() != other.fitness() ? fitness() > other.fitness()
                                        : fitness() > 0 && genome.size() < other.genome.size();
}

LocSeq::LocSeq(Sequence failing, const PassCatalog& catalog, std::uint64_t seed, LocSeqOptions options)
    : m_options(options), m_random(seed), m_genes(std::move(failing), catalog),
      m_progress{.genealogy = {m_genes.names(), m_genes.failing()}} {
    m_results.insert(m_genes.pipeline(m_genes.failing()), {RunVerdict::SameFailure, {}});
}

std::vector<Variant> LocSeq::propose() {
    if (!m_clock.isValid())
        m_clock.start();
    std::vector<Variant> variants;
    m_proposed.clear();
    while (variants.empty() && !exhausted()) {
        m_population = m_options.genetic && generation() > 0 ? bredGeneration() : randomGeneration();
        for (std::size_t index = 0; index < m_population.size(); ++index) {
            Contender& contender = m_population[index];
            contender.isRepeat = m_results.contains(contender.pipeline);
            if (contender.isRepeat)
                continue;
            m_results.insert(contender.pipeline, {RunVerdict::Undecided, {}});
            m_proposed.push_back(index);
            variants.push_back(
                {.passes = contender.pipeline, .description = m_genes.describe(contender.genome)});
        }
        if (variants.empty())
            endGeneration();
    }
    return variants;
}

void LocSeq::learn(std::span<const RunFeedback> outcomes) {
    if (m_proposed.empty())
        return;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        Contender& contender = m_population[m_proposed[index]];
        std::tie(contender.verdict, contender.overlap) =
            m_results[contender.pipeline] = {outcomes[index].verdict, outcomes[index].overlap};
        if (contender.verdict == RunVerdict::Passes)
            recordPassing(contender);
    }
    m_lastNovelty = generation();
    endGeneration();
}

bool LocSeq::exhausted() const {
    if (!m_progress.fittest.empty())
        return generation() - m_lastGain > m_options.patience;
    return generation() - m_lastNovelty > m_options.patience ||
           m_results.size() > triesWithoutWitness(std::ssize(m_genes.failing()));
}

std::vector<LocSeq::Contender> LocSeq::randomGeneration() {
    const Individual failing{.genome = m_genes.failing()};
    std::vector<Contender> contenders;
    while (contenders.size() < m_options.population) {
        Contender contender = mutated(failing);
        for (int round = 1; round < mostRoundsForNovelty && m_results.contains(contender.pipeline); ++round)
            contender = mutated(contender.genome.empty() ? failing : static_cast<Individual&>(contender));
        contenders.push_back(std::move(contender));
    }
    return contenders;
}

std::vector<LocSeq::Contender> LocSeq::bredGeneration() {
    std::vector<Contender> contenders;
    for (std::size_t place = 0; place < std::min(eliteCount, m_population.size() / 2); ++place)
        if (const Contender& elite = m_population[place]; elite.fitness() > 0)
            contenders.push_back(
                {{.genome = elite.genome, .parent = place, .isElite = true}, elite.pipeline});
    while (contenders.size() < m_options.population) {
        Individual first = tournamentWinner();
        Individual second = tournamentWinner();
        if (m_random.chance(m_options.crossoverProbability)) {
            const auto [firstCut, secondCut] = m_breeder.cross(first.genome, second.genome);
            first.crossover = {*second.parent, firstCut, secondCut};
            second.crossover = {*first.parent, secondCut, firstCut};
        }
        contenders.push_back(mutated(std::move(first)));
        contenders.push_back(mutated(std::move(second)));
    }
    contenders.resize(m_options.population);
    return contenders;
}

LocSeq::Contender LocSeq::mutated(Individual individual) {
    const auto note = [&](const std::vector<GeneEdit>& edits) {
        std::ranges::copy(edits, std::back_inserter(individual.edits));
    };
    note(m_breeder.mutate(individual.genome, m_options.mutationProbability));
    if (m_options.constrained)
        note(m_breeder.repair(individual.genome));
    note(m_breeder.trim(individual.genome));
    QString pipeline = m_genes.pipeline(individual.genome);
    return {std::move(individual), std::move(pipeline)};
}

/// A child that is so far a copy of the winner.
Individual LocSeq::tournamentWinner() {
    const Contender* winner = &m_random.pick(m_population);
    for (int round = 1; round < tournamentSize; ++round)
        if (const Contender& rival = m_random.pick(m_population); rival.fitterThan(*winner))
            winner = &rival;
    return {.genome = winner->genome, .parent = winner - m_population.data()};
}

void LocSeq::recordPassing(const Contender& contender) {
    auto& fittest = m_progress.fittest;
    const auto place =
        std::ranges::upper_bound(fittest, contender.fitness(), std::greater(), &PassingSequence::fitness);
    if (place == fittest.begin())
        m_lastGain = generation();
    fittest.insert(place,
                   {m_genes.marks(contender.genome), contender.pipeline, contender.fitness(), generation()});
    if (fittest.size() > SequenceProgress::shownSequences)
        fittest.pop_back();
}

void LocSeq::endGeneration() {
    double total = 0;
    for (Contender& contender : m_population) {
        std::tie(contender.verdict, contender.overlap) = m_results.value(contender.pipeline);
        total += contender.fitness();
    }
    std::ranges::sort(m_population, [](const Contender& left, const Contender& right) {
        return left.fitterThan(right) || (!right.fitterThan(left) && left.pipeline < right.pipeline);
    });
    m_progress.genealogy.add({m_population.begin(), m_population.end()});
    m_progress.history.push_back({
        .generation = generation(),
        .seconds = static_cast<double>(m_clock.elapsed()) / 1000,
        .best = m_progress.fittest.empty() ? 0 : m_progress.fittest.front().fitness,
        .mean = total / static_cast<double>(m_population.size()),
    });
}

} // namespace culprit
