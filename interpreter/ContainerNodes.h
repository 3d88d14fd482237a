#pragma once

#include "interpreter/Memory.h"

namespace culprit::interpreter {

/// Runs a function with which libstdc++ links the nodes of a list, set or map. With a stand-in, the first use
/// of such a container would be undefined, and all that follows unchecked. Empty for any other function.
std::optional<Value> linkNodes(const CallBase& call, StringRef name, ArrayRef<Value> arguments,
                               Memory& memory, Shapes& shapes);

} // namespace culprit::interpreter
