#include "helper/ModuleText.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <stdexcept>

namespace culprit::helper {

std::unique_ptr<llvm::Module> parseModule(const llvm::json::Object& request, llvm::StringRef key,
                                          llvm::LLVMContext& context) {
    std::string problem;
    llvm::raw_string_ostream stream(problem);
    llvm::SMDiagnostic diagnostic;
    const llvm::StringRef text = request.getString(key).value_or("");
    llvm::SourceMgr sources;
    sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, key), {});
    auto module = std::make_unique<llvm::Module>(key, context);
    // The parser's own way of dropping unusable debug information ends the process if the module is invalid.
    llvm::LLParser parser(text, sources, diagnostic, module.get(), nullptr, context);
    if (parser.Run(/*UpgradeDebugInfo=*/false)) {
        diagnostic.print(nullptr, stream, /*ShowColors=*/false);
        throw std::runtime_error(problem);
    }
    if (llvm::getDebugMetadataVersionFromModule(*module) != llvm::DEBUG_METADATA_VERSION)
        llvm::StripDebugInfo(*module);
    bool brokenDebugInfo = false;
    if (llvm::verifyModule(*module, &(stream << key << ": "), &brokenDebugInfo))
        throw std::runtime_error(problem);
    if (brokenDebugInfo)
        llvm::StripDebugInfo(*module);
    return module;
}

} // namespace culprit::helper
