#pragma once

#include "core/hunt/RawFailure.h"
#include "core/hunt/Strategy.h"
#include "core/isolate/Reproduction.h"
#include "core/programs/Differential.h"

namespace culprit {

struct Examined {
    Specimen specimen;
    /// Its probes are those that were new when the batch began.
    Lesson lesson;
    /// Set if it failed in a way that the hunt is after.
    std::optional<RawFailure> raw;
};

/// Compiles specimens, puts them to the oracles, and keeps the coverage.
class Examiner {
public:
    /// Throws InputError if a file in focus has no probes, or a needed tool is missing.
    Examiner(const HuntRequest& request, const ProbeMap& probes);

    /// Several threads may call it at once.
    std::vector<Examined> examine(std::vector<Specimen> specimens, Random& random, Worker& worker) const;

    /// Marks the probes as reached, and removes those that already were.
    void cover(std::vector<ProbeId>& probes);
    [[nodiscard]] const BitSet& covered() const { return m_covered; }
    [[nodiscard]] const BitSet& wanted() const { return m_wanted; }

private:
    std::vector<DifferentialResult> runWhole(const RunnableProgram& program, const Experiment& experiment,
                                             HuntOracle oracle, Random& random, Worker& worker) const;
    Examined conclude(const Specimen& specimen, const Reproduction& result, Worker& worker) const;
    [[nodiscard]] bool isAfter(FailureKind kind) const;

    const HuntRequest& m_request;
    QList<HuntOracle> m_runOracles;
    BitSet m_wanted;
    BitSet m_covered;
};

} // namespace culprit
