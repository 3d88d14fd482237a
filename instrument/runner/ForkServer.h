#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <functional>

namespace llvm {
class PassBuilder;
}

/// The real `opt`, from LLVM's driver library.
extern "C" int optMain(int argc, char** argv,
                       llvm::ArrayRef<std::function<void(llvm::PassBuilder&)>> callbacks);

namespace culprit::runner {

/// Runs `opt` in a fresh fork for each line of input, until the input ends.
int serve(int sharedDescriptor);

} // namespace culprit::runner
