#pragma once

#include "core/model/Snapshot.h"
#include "core/toolchain/Toolchain.h"

namespace culprit {

enum class FixState { Fixed, Incomplete, NotFixed };

struct FixReport {

    /// A variant that the edited compiler does not pass.
    struct Leftover {
        enum class Kind { SameFailure, OtherFailure, Undecided };

        Kind kind;
        /// How it differs from the original; empty for that.
        Message variant;
        /// The failure's signature, or why there is no verdict.
        Message outcome;
        Job job;
    };

    /// Incomplete if the original passes and a variant still fails.
    FixState verdict = FixState::Fixed;
    /// Including the original.
    int variants = 0;
    /// In the order of their kinds.
    std::vector<Leftover> leftovers;
};

/// Rebuilds the compiler with the user's edits, and reruns every failing variant of a finished investigation
/// that was made with `toolchain`. Throws Stopped, ToolchainError, or InputError if the edits do not compile.
FixReport checkFix(const Snapshot& snapshot, const Toolchain& toolchain, const BuildObserver& observer = {},
                   const std::stop_token& stop = {});

} // namespace culprit
