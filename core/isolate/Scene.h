#pragma once

#include "core/isolate/Reproduction.h"

namespace culprit {

/// What the guilty pass invocation did up to the moment it went wrong: the crash, the edit that made the IR
/// wrong, or the loop that it never left.
struct Scene {
    /// Up to this blame, an edit is of an offending instruction itself and not of an operand.
    static constexpr int directBlame = 2;

    FailureKind kind = FailureKind::Crash;
    /// In order of their numbers.
    std::vector<ProbeId> probes;
    /// At a crash; for a hang, the frames that all samples of its loop share. Otherwise empty.
    ProbeStack stack;
    /// The edits that made or changed the offending instructions; for a hang, those that repeat.
    std::vector<RunTrace::Edit> edits;
    /// For wrong code, which has no signature, the probes by which to recognize the same rewrite in a
    /// variant.
    std::vector<ProbeId> rewrite;

    /// The stack that best tells the user where it happened.
    [[nodiscard]] const ProbeStack& tellingStack() const;
};

Scene traceScene(const GuiltyPass& guilty, const Failure& failure, Worker& worker);

/// What the published methods suspect: every statement of the failing run, each by one of its probes.
Scene wholeRunScene(const RunResult& run, const ProbeMap& probes);

} // namespace culprit
