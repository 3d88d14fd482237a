#pragma once

#include "interpreter/Llvm.h"

// LLVM renumbers unnamed values whenever it prints, so deleting one would change every later line. While they
// are edited they carry their number as a name. The parser accepts gaps, as long as the numbers increase.
namespace culprit::helper {

void pinNumbers(Module& module);

/// Gives a numbered value a real name, which it needs before it can move.
void unpinNumber(Value& value);

/// Printed IR with its pinned numbers as plain numbers again.
std::string withNumbers(StringRef text);

} // namespace culprit::helper
