#pragma once

#include "core/isolate/CommandRun.h"
#include "core/isolate/Reproduction.h"

namespace culprit {

struct ProgramVerdict {
    Reproduction reproduction;
    /// The builds were run, and either differ or gave the program a fair trial. Otherwise the other oracles
    /// may know more.
    bool isFinal = true;
    bool leavesCodeUntried = false;
};

/// Runs a program with a `main` as it is, optimized and as the command builds it, and says whose fault any
/// difference is. `compiled` is the optimizer's run with its output, and `path` the user's file.
ProgramVerdict judgeByRunning(const QString& path, const Compilation& compilation,
                              const Reproduction& compiled, const CommandRun& command, Worker& worker);

} // namespace culprit
