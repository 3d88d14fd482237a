#pragma once

#include "core/hunt/ProgramPool.h"
#include "core/toolchain/ProbeMap.h"

#include <QJsonValue>

namespace culprit {

class WorkerPool;

/// Reading a program costs more than compiling it, so each visit to one makes up to this many specimens.
inline constexpr std::size_t specimensPerVisit = 8;

struct Specimen {
    TestProgram program;
    Treatment treatment;
    /// The strategy's own note of where it came from.
    std::size_t source = 0;
    /// False spares it the cost of probes, unless it is the first of its visit.
    bool needsCoverage = false;
};

/// What came of a specimen.
struct Lesson {
    /// Those that no earlier specimen reached.
    std::vector<ProbeId> newProbes;
    std::uint64_t steps = 0;
    bool failed = false;
    /// It failed in a way that was not seen before.
    bool isNewFailure = false;
};

/// Chooses what to try. Visits are numbered, and made in batches by several threads; between batches one
/// thread teaches it the results in order.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// Called before each batch.
    virtual void prepare(std::uint64_t /*firstVisit*/, WorkerPool& /*workers*/) {}
    [[nodiscard]] virtual std::vector<Specimen> propose(std::uint64_t visit, Random& random,
                                                        Worker& worker) const = 0;

    virtual void learn(const Specimen& /*specimen*/, const Lesson& /*lesson*/) {}
    [[nodiscard]] virtual QJsonValue save() const { return {}; }
    virtual void restore(const QJsonValue& /*saved*/) {}
};

} // namespace culprit
