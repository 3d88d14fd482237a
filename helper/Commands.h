#pragma once

#include <llvm/Support/JSON.h>

// What `culprit-ir` serves. A command that cannot use its request throws: a CommandError if a user can
// cause that, and otherwise std::runtime_error.
namespace culprit::helper {

llvm::json::Object describeModule(const llvm::json::Object& request);
llvm::json::Object refine(const llvm::json::Object& request);
llvm::json::Object interpret(const llvm::json::Object& request);
llvm::json::Object execute(const llvm::json::Object& request);
llvm::json::Object audit(const llvm::json::Object& request);
llvm::json::Object restrain(const llvm::json::Object& request);
llvm::json::Object link(const llvm::json::Object& request);
llvm::json::Object mutate(const llvm::json::Object& request);
llvm::json::Object scramble(const llvm::json::Object& request);
llvm::json::Object shrink(const llvm::json::Object& request);
llvm::json::Object extract(const llvm::json::Object& request);
llvm::json::Object embed(const llvm::json::Object& request);
llvm::json::Object profile(const llvm::json::Object& request);
llvm::json::Object prune(const llvm::json::Object& request);

} // namespace culprit::helper
