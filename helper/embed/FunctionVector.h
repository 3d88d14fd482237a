#pragma once

#include "interpreter/Llvm.h"

#include <valarray>

namespace culprit::helper {

using CodeVector = std::valarray<double>;

inline constexpr std::size_t codeDimensions = 64;

CodeVector normalized(const CodeVector& vector);

/// Folds the edges of a defined function's region graph, deepest region first, and those that leave a block
/// only after all that enter it. The result has length 1.
CodeVector functionVector(Function& function);

} // namespace culprit::helper
