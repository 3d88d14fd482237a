#pragma once

#include <llvm/IR/Module.h>

// Records the call stack at each edit of the IR while tracing, for any pass, by watching the IR's mutators.
namespace culprit::runner {

void startEditLog(const llvm::Module& module);

/// Blames the edits that the order calls guilty, and those that built the values they use.
void blameGuiltyEdits();

/// Blames the edits of the instructions that the verifier printed.
void blameInstructionsIn(llvm::StringRef complaint);

} // namespace culprit::runner
