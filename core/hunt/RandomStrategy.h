#pragma once

#include "core/hunt/Strategy.h"

namespace culprit {

/// The baseline: programs and sequences drawn uniformly, without feedback.
class RandomStrategy : public Strategy {
public:
    RandomStrategy(const ProgramPool& pool, const Repertoire& repertoire)
        : m_pool(pool), m_repertoire(repertoire) {}

    [[nodiscard]] std::vector<Specimen> propose(std::uint64_t visit, Random& random,
                                                Worker& worker) const override;

private:
    const ProgramPool& m_pool;
    const Repertoire& m_repertoire;
};

/// Any program of the pool, ready to be compiled without options.
std::optional<TestProgram> drawProgram(const ProgramPool& pool, Random& random, Worker& worker);

} // namespace culprit
