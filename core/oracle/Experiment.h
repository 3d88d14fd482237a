#pragma once

#include "core/model/Job.h"
#include "core/model/Variant.h"
#include "core/oracle/Oracle.h"
#include "core/toolchain/Worker.h"

namespace culprit {

/// A job for an instrumented tool, how to watch it, and the way to judge it.
struct Experiment {
    Job job;
    QString scopePass;
    QString scopeFunction;
    protocol::Controls controls;
    /// See RunOrder.
    bool coverage = true;
    /// Even without an oracle to judge it.
    bool printsResult = false;

    /// Null if only the compiler's own failures count.
    std::shared_ptr<const Oracle> oracle;
    OracleHint hint;
    bool quick = false;

    RunResult run(Worker& worker) const;
    /// With the release's own `opt`, which is killed by SIGKILL once its time is up.
    ProcessResult runStock(const QStringList& moreArguments, std::uint64_t cpuSeconds,
                           std::uint64_t memoryMebibytes, const Worker& worker) const;
    /// What the oracle makes of `optimized` as a translation of the program.
    Judgement judge(const QByteArray& optimized, Worker& worker) const;
};

/// An experiment that shows the failure under investigation.
struct FailingVariant {
    Experiment experiment;
    /// How it differs from the original; empty for that.
    Message description;
};

struct Observation {
    RunResult run;
    std::optional<Failure> failure;
    /// The oracle's, or simply whether the compiler finished.
    Judgement judgement;

    [[nodiscard]] RunVerdict verdictAgainst(const Failure& original) const;
};

Observation observe(const Experiment& experiment, Worker& worker);

/// The same for a run already made.
Observation assess(const Experiment& experiment, RunResult run, Worker& worker);

} // namespace culprit
