#pragma once

#include "helper/execute/ConfinedRun.h"
#include "helper/execute/Variation.h"

#include <llvm/Target/TargetMachine.h>

namespace culprit::helper {

/// Turns IR into a program for this machine, optimizing nothing.
class CodeGenerator {
public:
    /// Call it before entering the sandbox: its first use also loads the libraries that programs may need.
    static const CodeGenerator& instance();

    /// Makes the module fit to run here. Throws CommandError if it is for another kind of machine
    /// or has no `main`.
    void adopt(Module& module) const;

    /// Inside the sandbox, and once in a process. The module must have been adopted.
    EntryPoint compile(Module& module, Variation::Name name) const;

private:
    CodeGenerator();

    std::unique_ptr<TargetMachine> m_machine;
    /// As in ",-avx512f,-sse4a".
    std::string m_missingFeatures;
};

} // namespace culprit::helper
