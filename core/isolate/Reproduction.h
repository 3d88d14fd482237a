#pragma once

#include "core/input/Compilation.h"
#include "core/isolate/CommandRun.h"
#include "core/isolate/GuiltyPass.h"
#include "core/model/Job.h"
#include "core/model/Request.h"
#include "core/model/Status.h"
#include "core/oracle/Experiment.h"

namespace culprit {

/// An experiment and what it showed.
struct Reproduction {
    Experiment experiment;
    Observation observation;
    /// Means nothing if there is a failure.
    Dismissal dismissal;
    /// The experiment's job is for a stock tool, since no instrumented one shows the failure.
    bool isStock = false;
    /// Set for wrong code from the optimizer, which is not known for a bug until its pass is.
    std::optional<GuiltyPass> guilty;
    Messages notes;
};

Reproduction failingInStockTool(const Job& job, const Failure& failure);

/// Runs the compilation's passes in the instrumented `opt`, and confirms a hang. Without a failure, the run
/// has the optimized IR.
Reproduction optimize(const Request& request, const Compilation& compilation, Worker& worker);

/// Judges a command whose passes finished, unless it fails later. Reruns a failure to see if it is steady.
Reproduction judgeCommand(const Request& request, const Compilation& compilation, Reproduction optimized,
                          const CommandRun& command, Worker& worker);

} // namespace culprit
