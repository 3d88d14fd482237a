#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper {

/// Parses and verifies the IR text in `request[key]`. Throws std::runtime_error with LLVM's message.
std::unique_ptr<Module> parseModule(const json::Object& request, StringRef key, LLVMContext& context);

} // namespace culprit::helper
