#pragma once

#include "interpreter/Globals.h"

namespace culprit::helper::refinement {

using namespace interpreter;

struct FunctionPair {
    const Function* source;
    const Function* target;
};

/// The functions to compare: those that anybody may call with anything, and that changed or reach an internal
/// function that did. An internal function may have been fitted to its callers, so it is only judged through
/// them.
std::vector<FunctionPair> functionsToCompare(ModulePair modules);

/// Why the two cannot be compared, or nothing. The caller fills in their name as %1.
Message obstacle(ModulePair modules, FunctionPair functions);

} // namespace culprit::helper::refinement
