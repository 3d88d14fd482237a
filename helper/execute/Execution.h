#pragma once

#include "helper/execute/CodeGenerator.h"
#include "helper/execute/ConfinedRun.h"
#include "helper/execute/Variation.h"

namespace culprit::helper {

/// Call it before entering the sandbox, since its first use also loads the libraries that programs may need.
const CodeGenerator& codeGenerator();

/// Inside the sandbox. The module must have been through CodeGenerator::adopt.
EntryPoint compileProgram(Module& module, Variation::Name variation);

std::chrono::microseconds cpuLimitOf(const json::Object& request);

} // namespace culprit::helper
