#pragma once

#include <llvm/IR/Module.h>

namespace culprit::runner {

/// Sends the client the module as it is now, unless it is invalid, as it may be in the middle of a pass.
void writeCheckpoint(const llvm::Module& module, std::uint32_t index);

} // namespace culprit::runner
