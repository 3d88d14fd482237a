#pragma once

#include "helper/refine/InputComparison.h"

namespace culprit::helper::refinement {

/// An input that showed a difference, and the steps that its source took.
struct FailingInput {
    Input input;
    std::uint64_t steps = 0;
};

struct Counterexample {
    FailingInput failing;
    Message inputs;
    Difference difference;
    bool hasUndefInput = false;
};

/// Neither field is set if no counterexample was found.
struct CheckResult {
    std::optional<Counterexample> counterexample;
    /// Why nothing can be said.
    Message undecided;
};

struct SearchBudget {
    /// In steps. Each input also counts for its setting up.
    std::uint64_t work;
    /// What may be spent while no input has let the source finish.
    std::uint64_t patience;
    /// Whether the values of a counterexample are made 0 or 1 where they can be.
    bool simplifies;
    bool triesUndef = false;
};

/// Looks for an input on which the target does something that the source cannot, starting from `failing` if
/// there is one.
CheckResult findCounterexample(const ComparedFunctions& functions, SearchBudget budget,
                               const FailingInput* failing);

} // namespace culprit::helper::refinement
