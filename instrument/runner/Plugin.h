#pragma once

#include <llvm/ADT/ArrayRef.h>

namespace llvm {
class PassBuilder;
}

// The user's pass plugin, which a toolchain may have linked in.
namespace culprit::runner {

void registerPlugin(llvm::PassBuilder& builder);

/// Whether this argument of `opt` would load what is there already.
bool loadsPlugin(const char* argument);

/// Prints nothing at all if there is no plugin.
void listPluginPasses(llvm::ArrayRef<char*> candidates);

} // namespace culprit::runner
