#pragma once

#include "interpreter/Llvm.h"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Target/TargetMachine.h>

namespace culprit::helper {

/// Turns IR into an object file for this machine, optimizing nothing.
class CodeGenerator {
public:
    CodeGenerator();

    /// Makes the module fit to run here. Throws CommandError if it is for another kind of machine
    /// or has no `main`.
    void adopt(Module& module) const;

    /// Turning `selectsFast` off lasts for the rest of the process.
    std::unique_ptr<MemoryBuffer> compile(Module& module, bool selectsFast) const;

private:
    std::unique_ptr<TargetMachine> m_machine;
    /// As in ",-avx512f,-sse4a".
    std::string m_missingFeatures;
};

} // namespace culprit::helper
