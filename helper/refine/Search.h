#pragma once

#include "helper/refine/Trial.h"

namespace culprit::helper::refinement {

/// An input that showed a difference, and the steps that its source took.
struct Lead {
    Input input;
    std::uint64_t steps = 0;
};

struct Counterexample {
    Lead lead;
    Message inputs;
Difference difference;
bool hasUndefInput = false;
};

/// Neither field is set if no counterexample was found.
struct Verdict {
    std::optional<Counterexample> counterexample;
    /// Why nothing can be said.
Message undecided;
};

struct Effort {
    /// In steps. Each trial also counts for its setting up.
    std::uint64_t work;
    /// What may be spent while no input has let the source finish.
    std::uint64_t patience;
    bool simplifies;
    bool triesUndef = false;
};

/// Looks for an input on which the target does not refine the source, starting from `lead` if there is one.
Verdict search(const Subject& subject, Effort effort, const Lead* lead);

} // namespace culprit::helper::refinement
