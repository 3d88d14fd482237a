#pragma once

#include "interpreter/Llvm.h"

// What `culprit-ir` serves. A command that cannot use its request throws: a CommandError if a user can
// cause that, and otherwise std::runtime_error.
namespace culprit::helper {

json::Object describeModule(const json::Object& request);
json::Object refine(const json::Object& request);
json::Object interpret(const json::Object& request);
json::Object execute(const json::Object& request);
json::Object audit(const json::Object& request);
json::Object restrain(const json::Object& request);
json::Object link(const json::Object& request);
json::Object mutate(const json::Object& request);
json::Object scramble(const json::Object& request);
json::Object shrink(const json::Object& request);
json::Object extract(const json::Object& request);
json::Object embed(const json::Object& request);
json::Object profile(const json::Object& request);
json::Object prune(const json::Object& request);

} // namespace culprit::helper
