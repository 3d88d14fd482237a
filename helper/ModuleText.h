#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Support/JSON.h>

#include <memory>
#include <string>

namespace culprit::helper {

/// Parses and verifies the IR text in `request[key]`. Throws std::runtime_error with LLVM's message.
std::unique_ptr<llvm::Module> parseModule(const llvm::json::Object& request, llvm::StringRef key,
                                          llvm::LLVMContext& context);

/// Any IR object as LLVM prints it.
template <typename Printable>
std::string printed(const Printable& object) {
    std::string text;
    llvm::raw_string_ostream(text) << object;
    return text;
}

} // namespace culprit::helper
