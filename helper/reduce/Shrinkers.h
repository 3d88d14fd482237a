#pragma once

#include <llvm/IR/Module.h>

#include <functional>
#include <vector>

namespace culprit::helper {

/// The changes of one kind that a module offers. Any run of them may be applied, last first.
using Shrinks = std::vector<std::function<void()>>;

/// With `keepDefined`, it offers no null pointer and no zero divisor.
using Shrinker = void (*)(llvm::Module& module, bool keepDefined, Shrinks& shrinks);

/// Boldest first. No change undoes an earlier one, so reduction ends.
llvm::ArrayRef<Shrinker> shrinkers();

/// Deletes the declarations and variables that nothing uses.
void removeUnusedGlobals(llvm::Module& module);

} // namespace culprit::helper
