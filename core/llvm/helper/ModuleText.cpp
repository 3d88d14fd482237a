#include "core/llvm/helper/ModuleText.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <stdexcept>

namespace culprit::helper {

std::unique_ptr<llvm::Module> parseModule(const llvm::json::Object& request, llvm::StringRef key,
                                          llvm::LLVMContext& context) {
    std::string problem;
    llvm::raw_string_ostream stream(problem);
    llvm::SMDiagnostic diagnostic;
    auto module = llvm::parseAssembly({request.getString(key).value_or(""), key}, diagnostic, context);
    if (!module)
        diagnostic.print(nullptr, stream, /*ShowColors=*/false);
    else if (!llvm::verifyModule(*module, &(stream << key << ": ")))
        return module;
    throw std::runtime_error(problem);
}

} // namespace culprit::helper
