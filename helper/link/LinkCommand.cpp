// Request: {"modules"}, a list of IR texts. Reply: the "ir" of one module, in which the optimizer still
// cannot see from one of them into another.
#include "helper/CommandError.h"
#include "helper/Commands.h"
#include "helper/ModuleText.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/Linker/Linker.h>

namespace culprit::helper {
namespace {

constexpr llvm::StringLiteral importSuffix = ".imported";

/// A weak alias may be replaced when linking, so no pass looks behind it.
void resolveImport(llvm::Module& module, llvm::StringRef name) {
    llvm::GlobalValue* declaration = module.getNamedValue((name + importSuffix).str());
    if (!declaration)
        return;
    auto* alias = llvm::GlobalAlias::create(llvm::GlobalValue::WeakAnyLinkage, "",
                                            module.getNamedValue(name)->getAliaseeObject());
    alias->takeName(declaration);
    declaration->replaceAllUsesWith(alias);
    declaration->eraseFromParent();
}

} // namespace

llvm::json::Object link(const llvm::json::Object& request) {
    llvm::LLVMContext context;
    bool clashes = false;
    context.setDiagnosticHandlerCallBack(
        [](const llvm::DiagnosticInfo* info, void* flag) {
            *static_cast<bool*>(flag) |= info->getSeverity() == llvm::DS_Error;
        },
        &clashes);
    const llvm::json::Array* texts = request.getArray("modules");
    if (!texts || texts->empty())
        throw CommandError(culprit::Message::tr("there is nothing to link"));
    std::vector<std::unique_ptr<llvm::Module>> modules;
    llvm::StringSet<> exported;
    for (const llvm::json::Value& text : *texts) {
        modules.push_back(parseModule(llvm::json::Object{{"ir", text}}, "ir", context));
        for (const llvm::GlobalValue& global : modules.back()->global_values())
            if (!global.isDeclaration() && global.hasExternalLinkage() && !global.isThreadLocal() &&
                !exported.insert(global.getName()).second)
                throw CommandError(culprit::Message::tr("%1 is defined twice").arg(global.getName()));
    }
    for (const auto& module : modules)
        for (llvm::GlobalValue& global : module->global_values())
            if (global.isDeclaration() && exported.contains(global.getName()))
                global.setName(global.getName() + importSuffix);
    llvm::Module& whole = *modules.front();
    for (auto& module : llvm::drop_begin(modules))
        if (llvm::Linker::linkModules(whole, std::move(module)) || clashes)
            throw CommandError(culprit::Message::tr("their definitions clash"));
    std::vector<llvm::StringRef> names(exported.keys().begin(), exported.keys().end());
    llvm::sort(names);
    for (const llvm::StringRef name : names)
        resolveImport(whole, name);
    return llvm::json::Object{{"ir", llvm::json::fixUTF8(printed(whole))}};
}

} // namespace culprit::helper
