#pragma once

#include "interpreter/Globals.h"

namespace culprit::helper::refinement {

struct FunctionPair {
    const llvm::Function* source;
    const llvm::Function* target;
};

/// The functions to compare: those that anybody may call with anything, and that changed or reach an internal
/// function that did. An internal function may have been fitted to its callers, so it is only judged through
/// them.
std::vector<FunctionPair> functionsToCompare(ModulePair modules);

/// Whether the optimizer shows no sign of having used what it knows about a declared function.
bool leavesCallsAlone(ModulePair modules, llvm::StringRef callee);

/// Why the two cannot be compared, as words that follow their name, or nothing.
std::string obstacle(ModulePair modules, FunctionPair functions);

} // namespace culprit::helper::refinement
