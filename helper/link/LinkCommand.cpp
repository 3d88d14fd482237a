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

constexpr StringLiteral importSuffix = ".imported";

/// A weak alias may be replaced when linking, so no pass looks behind it.
void resolveImport(Module& module, StringRef name) {
    GlobalValue* declaration = module.getNamedValue((name + importSuffix).str());
    if (!declaration)
        return;
    auto* alias =
        GlobalAlias::create(GlobalValue::WeakAnyLinkage, "", module.getNamedValue(name)->getAliaseeObject());
    alias->takeName(declaration);
    declaration->replaceAllUsesWith(alias);
    declaration->eraseFromParent();
}

} // namespace

json::Object link(const json::Object& request) {
    LLVMContext context;
    bool clashes = false;
    context.setDiagnosticHandlerCallBack(
        [](const DiagnosticInfo* info, void* flag) {
            *static_cast<bool*>(flag) |= info->getSeverity() == DS_Error;
        },
        &clashes);
    const json::Array* texts = request.getArray("modules");
    if (!texts || texts->empty())
        throw CommandError(culprit::Message::tr("there is nothing to link"));
    std::vector<std::unique_ptr<Module>> modules;
    StringSet<> exported;
    for (const json::Value& text : *texts) {
        modules.push_back(parseModule(json::Object{{"ir", text}}, "ir", context));
        for (const GlobalValue& global : modules.back()->global_values())
            if (!global.isDeclaration() && global.hasExternalLinkage() && !global.isThreadLocal() &&
                !exported.insert(global.getName()).second)
                throw CommandError(culprit::Message::tr("%1 is defined twice").arg(global.getName()));
    }
    for (const auto& module : modules)
        for (GlobalValue& global : module->global_values())
            if (global.isDeclaration() && exported.contains(global.getName()))
                global.setName(global.getName() + importSuffix);
    Module& whole = *modules.front();
    for (auto& module : drop_begin(modules))
        if (Linker::linkModules(whole, std::move(module)) || clashes)
            throw CommandError(culprit::Message::tr("their definitions clash"));
    std::vector<StringRef> names(exported.keys().begin(), exported.keys().end());
    llvm::sort(names);
    for (const StringRef name : names)
        resolveImport(whole, name);
    return json::Object{{"ir", json::fixUTF8(printed(whole))}};
}

} // namespace culprit::helper
