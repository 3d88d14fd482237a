#pragma once

#include "helper/execute/ConfinedRun.h"

#include <llvm/Support/MemoryBuffer.h>

namespace culprit::helper {

/// Links an object file into this process, running none of it. It finds what it needs in `substitutes`,
/// or else in the process's libraries. The result runs its static constructors and `main`, and must be
/// kept until the process exits.
EntryPoint loadProgram(std::unique_ptr<MemoryBuffer> object, const StringMap<void*>& substitutes);

} // namespace culprit::helper
