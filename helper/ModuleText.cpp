#include "helper/ModuleText.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace culprit::helper {

std::unique_ptr<Module> parseModule(const json::Object& request, StringRef key, LLVMContext& context) {
    std::string problem;
    raw_string_ostream stream(problem);
    SMDiagnostic diagnostic;
    const StringRef text = request.getString(key).value_or("");
    SourceMgr sources;
    sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(text, key), {});
    auto module = std::make_unique<Module>(key, context);
    // The parser's own way of dropping unusable debug information ends the process if the module is invalid.
    LLParser parser(text, sources, diagnostic, module.get(), nullptr, context);
    if (parser.Run(/*UpgradeDebugInfo=*/false)) {
        diagnostic.print(nullptr, stream, /*ShowColors=*/false);
        throw std::runtime_error(problem);
    }
    if (getDebugMetadataVersionFromModule(*module) != DEBUG_METADATA_VERSION)
        StripDebugInfo(*module);
    bool brokenDebugInfo = false;
    if (verifyModule(*module, &(stream << key << ": "), &brokenDebugInfo))
        throw std::runtime_error(problem);
    if (brokenDebugInfo)
        StripDebugInfo(*module);
    return module;
}

} // namespace culprit::helper
