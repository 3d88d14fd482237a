#pragma once

#include "interpreter/Changes.h"

namespace culprit::helper::refinement {

/// A sound change between the two functions that the check would take for a difference, in words that follow
/// the function's name. Empty if there is none.
std::string excuseFor(FunctionPair functions);

} // namespace culprit::helper::refinement
