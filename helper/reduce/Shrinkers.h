#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper {

/// The changes of one kind that a module offers. Any run of them may be applied, last first.
using Shrinks = std::vector<std::function<void()>>;

/// With `keepDefined`, it offers no null pointer and no zero divisor.
using Shrinker = void (*)(Module& module, bool keepDefined, Shrinks& shrinks);

/// Boldest first. No change undoes an earlier one, so reduction ends.
ArrayRef<Shrinker> shrinkers();

/// Deletes the declarations and variables that nothing uses.
void removeUnusedGlobals(Module& module);

} // namespace culprit::helper
