#pragma once

#include "helper/refine/ChangedFunctions.h"

namespace culprit::helper::refinement {

/// A sound change between the two functions that the check would take for a difference, or nothing. The
/// caller fills in their name as %1.
Message knownFalseAlarm(FunctionPair functions);

} // namespace culprit::helper::refinement
