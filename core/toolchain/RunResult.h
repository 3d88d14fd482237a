#pragma once

#include "core/support/BitSet.h"
#include "core/toolchain/ProbeMap.h"

namespace culprit {

struct RunTrace {
    struct Edit {
        ProbeStack stack;
        std::uint64_t step = 0;
        /// See protocol::Moment.
        int blame = 0;
    };

    /// The probe hits that were traced, in which an edit's step is counted.
    std::uint64_t steps = 0;
    /// The latest of each, oldest first.
    std::vector<Edit> edits;
    std::vector<ProbeStack> samples;
};

struct Checkpoint {
    std::uint32_t index = 0;
    QString pass;
    QString function;
    QByteArray ir;
};

struct RunResult {
    protocol::Ending ending = protocol::Ending::Natural;
    int exitCode = 0;
    /// Zero unless a signal ended it.
    int signal = 0;
    /// It or its server was killed from outside, so the run says nothing about the compiler.
    bool lost = false;
    /// The first pass began.
    bool started = false;
    QByteArray output;
    /// The end of its standard error.
    QByteArray errors;

    /// The latest pass invocation and the call stack when the run ended.
    QString pass;
    QString function;
    ProbeStack stack;
    std::uint32_t invocations = 0;
    std::uint32_t edits = 0;
    std::uint64_t steps = 0;
    std::uint64_t longestInvocation = 0;

    /// Executed anywhere in the run, and within its scope in ascending order.
    BitSet statements;
    std::vector<ProbeId> scopeProbes;
    RunTrace trace;
    std::vector<Checkpoint> checkpoints;

    /// `errors` without LLVM's crash report.
    [[nodiscard]] QString log() const;
    [[nodiscard]] bool succeeded() const {
        return !lost && ending == protocol::Ending::Natural && exitCode == 0 && signal == 0;
    }
};

// A compiler that corrupts memory may have written anything into what these read.

/// How the run ended, with its coverage if `hasProbes` and its trace if `isTraced`.
RunResult readRun(const protocol::Shared& shared, const ProbeMap& probes, bool hasProbes, bool isTraced);

/// From lines of JSON.
std::vector<Checkpoint> parseCheckpoints(const QByteArray& lines);

} // namespace culprit
