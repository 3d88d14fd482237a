#include "core/hunt/CtosStrategy.h"

#include "core/ctos/DiverseSelection.h"
#include "core/ctos/SequenceEmbedding.h"
#include "core/hunt/RandomStrategy.h"
#include "core/ir/ProgramEmbedding.h"
#include "core/toolchain/WorkerPool.h"

namespace culprit {
namespace {

constexpr std::size_t drawn = 256;
constexpr std::size_t selectedPrograms = 64;
constexpr std::size_t selectedSequences = 2 * specimensPerVisit;

template <typename Item>
std::vector<Item> mostDiverse(const std::vector<Item>& items, std::vector<Embedding> embeddings,
                              std::size_t count, Random& random) {
    std::vector<Item> selected;
    for (const std::size_t index : selectDiverse(std::move(embeddings), count, random.next()))
        selected.push_back(items[index]);
    return selected;
}

} // namespace

void CtosStrategy::prepare(std::uint64_t firstVisit, WorkerPool& workers) {
    if ((firstVisit - m_start) * specimensPerVisit < m_programs.size() * m_sequences.size())
        return;
    m_start = firstVisit;
    Random random(m_seed + firstVisit);
    selectPrograms(random, workers);
    selectSequences(random);
}

void CtosStrategy::selectPrograms(Random& random, WorkerPool& workers) {
    const std::size_t count = std::min(drawn, 4 * m_pool.size());
    const std::uint64_t seed = random.next();
    std::vector<std::optional<TestProgram>> draws(count);
    std::vector<std::optional<Embedding>> vectors(count);
    workers.forEach(count, [&](std::size_t index, Worker& worker) {
        Random own(seed + index);
        draws[index] = drawProgram(m_pool, own, worker);
        if (draws[index])
            vectors[index] = embedProgram(draws[index]->ir, worker.helper);
    });
    std::vector<TestProgram> programs;
    std::vector<Embedding> embeddings;
    for (std::size_t index = 0; index < count; ++index)
        if (vectors[index]) {
            programs.push_back(*draws[index]);
            embeddings.push_back(*vectors[index]);
        }
    m_programs = mostDiverse(programs, embeddings, count * selectedPrograms / drawn, random);
}

void CtosStrategy::selectSequences(Random& random) {
    std::vector<Sequence> sequences;
    std::vector<QStringList> sentences(drawn);
    for (QStringList& words : sentences)
        for (const Step& step : sequences.emplace_back(m_repertoire.anySequence(random)))
            words << step.name;
    m_sequences =
        mostDiverse(sequences, embedSequences(sentences, random.next(), m_stop), selectedSequences, random);
}

std::vector<Specimen> CtosStrategy::propose(std::uint64_t visit, Random&, Worker&) const {
    std::vector<Specimen> specimens;
    for (std::size_t index = 0; index < specimensPerVisit; ++index)
        if (const std::size_t pair = (visit - m_start) * specimensPerVisit + index;
            pair < m_programs.size() * m_sequences.size())
            specimens.push_back(
                {m_programs[pair / m_sequences.size()], {m_sequences[pair % m_sequences.size()]}});
    return specimens;
}

} // namespace culprit
