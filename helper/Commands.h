#pragma once

#include "interpreter/Llvm.h"

// What `culprit-ir` serves. A command that cannot use its request throws: a CommandError if a user can
// cause that, and otherwise std::runtime_error.
namespace culprit::helper {

using Command = json::Object(const json::Object& request);

Command describeModule, refine, interpret, execute, audit, restrain, link, mutate, scramble, shrink, extract,
    embed, profile, prune;

} // namespace culprit::helper
