#pragma once

#include "interpreter/Printed.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/JSON.h>

#include <memory>
#include <string>

namespace culprit::helper {

/// Parses and verifies the IR text in `request[key]`. Throws std::runtime_error with LLVM's message.
std::unique_ptr<llvm::Module> parseModule(const llvm::json::Object& request, llvm::StringRef key,
                                          llvm::LLVMContext& context);

} // namespace culprit::helper
