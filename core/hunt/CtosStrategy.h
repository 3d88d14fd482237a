#pragma once

#include "core/hunt/Strategy.h"

namespace culprit {

/// CTOS, in rounds. Each draws programs and sequences at random, selects the most diverse of both, and tries
/// every pair.
class CtosStrategy : public Strategy {
public:
    CtosStrategy(const ProgramPool& pool, const Repertoire& repertoire, std::uint64_t seed,
                 std::stop_token stop)
        : m_pool(pool), m_repertoire(repertoire), m_seed(seed), m_stop(std::move(stop)) {}

    void prepare(std::uint64_t firstVisit, WorkerPool& workers) override;
    [[nodiscard]] std::vector<Specimen> propose(std::uint64_t visit, Random& random,
                                                Worker& worker) const override;

private:
    void selectPrograms(Random& random, WorkerPool& workers);
    void selectSequences(Random& random);

    const ProgramPool& m_pool;
    const Repertoire& m_repertoire;
    std::uint64_t m_seed;
    std::stop_token m_stop;
    /// The round's first visit.
    std::uint64_t m_start = 0;
    std::vector<TestProgram> m_programs;
    std::vector<Sequence> m_sequences;
};

} // namespace culprit
