#pragma once

#include "interpreter/Choices.h"
#include "interpreter/Shape.h"

namespace culprit::interpreter {

/// The integer shifts, permutations, packs and products of SSE and AVX, which InstCombine turns into plain
/// IR. `name` is the intrinsic's in full. Any other intrinsic is unsupported.
Value x86Intrinsic(StringRef name, const Shape& result, std::vector<Value> arguments, Choices& choices);

} // namespace culprit::interpreter
