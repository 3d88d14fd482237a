#pragma once

#include "core/model/Snapshot.h"

#include <stop_token>
#include <vector>

namespace culprit {

class Toolchain;

/// One pass at work on one function, loop or module.
struct Invocation {
    QString pass;
    QString function;
    /// The whole module. They are the same if there is no diff.
    QString before;
    QString after;
    /// A unified diff; empty if the IR did not change or the pass did not leave valid IR.
    QString diff;
    bool guilty = false;
};

struct PipelineTrace {
    /// In the order they ran, up to and including one that crashed.
    std::vector<Invocation> invocations;
    /// How many earlier ones are left out.
    qsizetype skipped = 0;
    /// The IR that the guilty invocation was given.
    QString guiltyInput;
    /// The option that turns on the guilty pass's own log, and the end of that log.
    QString debugOption;
    QString debugOutput;
};

/// Runs the investigation's compilation again. Throws InputError if it has no reproducer, or Stopped.
PipelineTrace tracePipeline(const Snapshot& snapshot, const Toolchain& toolchain,
                            const std::stop_token& stop);

} // namespace culprit
