#pragma once

#include "core/isolate/GuiltyPass.h"

namespace culprit {

/// What the guilty pass invocation did up to the moment it went wrong: the crash, the edit that made the IR
/// wrong, or the loop that it never left.
struct Scene {
    FailureKind kind = FailureKind::Crash;
    /// In order of their numbers.
    std::vector<ProbeId> probes;
    /// For each, how many steps before that moment it last ran.
    std::vector<std::uint64_t> ages;
    std::vector<std::uint32_t> hits;
    /// The step of that moment, and how many the invocation took to reach it.
    std::uint64_t end = 0;
    std::uint64_t steps = 0;

    /// At the crash, or as the compiler was stopped.
    ProbeStack stack;
    /// Taken in the second half of a hang.
    std::vector<ProbeStack> samples;
    /// The edits that made or changed the offending instructions; for a hang, those that repeat.
    std::vector<RunTrace::Edit> edits;

    /// The stack that best tells the user where it happened.
    [[nodiscard]] const ProbeStack& tellingStack() const;
};

Scene traceScene(const GuiltyPass& guilty, const Failure& failure, Worker& worker);

/// What the published methods suspect: every statement of the failing run, each by one of its probes.
Scene wholeRunScene(const RunResult& run, const ProbeMap& probes);

} // namespace culprit
