#pragma once

#include "instrument/probes/Site.h"

#include <llvm/IR/Function.h>

namespace culprit::probes {

struct Probe {
    llvm::Instruction* before;
    unsigned line;
    SiteKind kind;
};

/// Inserts the probes of optimized code. Each tests its own byte of `gates`, and calls the runner only while
/// that is zero, which in an untraced run is once. `subject`, if any, is handed over on entry.
void insertGatedProbes(llvm::Function& function, llvm::ArrayRef<Probe> probes, llvm::GlobalVariable* gates,
                       llvm::Value* subject);

} // namespace culprit::probes
