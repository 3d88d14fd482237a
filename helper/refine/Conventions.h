#pragma once

#include "helper/refine/ChangedFunctions.h"
#include "interpreter/StateComparer.h"

namespace culprit::helper::refinement {

/// A wrong change that no run on one thread shows: in how values are passed, in an atomic ordering, or in
/// what may be rewritten later. Instructions are only compared if each has kept its place and its opcode.
std::optional<Difference> brokenConvention(FunctionPair functions);

} // namespace culprit::helper::refinement
