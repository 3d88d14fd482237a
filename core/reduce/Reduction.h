#pragma once

#include "core/isolate/Attempt.h"

#include <functional>

namespace culprit {

struct ReductionOptions {
    /// Reduction ends early at this size.
    qsizetype enoughLines = 0;
    /// Makes no change that is likely to bring undefined behaviour. Wrong code is always reduced like this.
    bool keepDefined = false;
    /// Called with the program's lines after each step forward.
    std::function<void(qsizetype lines)> onProgress;
};

/// Shrinks the passes, the options and the IR of an attempt that fails, while it fails in the same way. The
/// result does not depend on the number of workers. If stopped, returns the smallest so far.
Attempt reduce(const Request& request, const Attempt& attempt, Worker& worker,
               const ReductionOptions& options = {});

} // namespace culprit
