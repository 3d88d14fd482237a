#include "core/hunt/RandomStrategy.h"

namespace culprit {

std::vector<Specimen> RandomStrategy::propose(std::uint64_t, Random& random, Worker& worker) const {
    const std::optional<TestProgram> program = drawProgram(m_pool, random, worker);
    std::vector<Specimen> specimens;
    while (program && specimens.size() < specimensPerVisit)
        specimens.push_back({*program, {m_repertoire.anySequence(random)}});
    return specimens;
}

std::optional<TestProgram> drawProgram(const ProgramPool& pool, Random& random, Worker& worker) {
    const std::size_t entry = random.below(pool.size());
    std::optional<TestProgram> program = pool.load(entry, random, worker);
    QStringList options = pool.treatmentOf(entry, random).value_or(Treatment()).options;
    return program && settleTarget(*program, options, worker) ? program : std::nullopt;
}

} // namespace culprit
