#include "helper/CommandError.h"
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "helper/reduce/Shrinkers.h"

#include <llvm/IR/Verifier.h>

namespace culprit::helper {

namespace {

/// Empty if the module is not valid.
std::string textOf(Module& module, bool keepUseOrder) {
    std::string text;
    raw_string_ostream stream(text);
    module.setModuleIdentifier("");
    module.setSourceFileName("");
    if (!verifyModule(module))
        module.print(stream, nullptr, keepUseOrder);
    return json::isUTF8(text) ? text : json::fixUTF8(text);
}

using Functions = SetVector<Function*>;

void addCallers(Functions& functions) {
    for (std::size_t index = 0; index < functions.size(); ++index)
        for (User* user : functions[index]->users())
            if (auto* instruction = dyn_cast<Instruction>(user))
                functions.insert(instruction->getFunction());
}

void addCallees(Functions& functions) {
    for (std::size_t index = 0; index < functions.size(); ++index)
        for (Instruction& instruction : instructions(*functions[index]))
            for (Value* operand : instruction.operand_values())
                if (auto* callee = dyn_cast<Function>(operand))
                    functions.insert(callee);
}

} // namespace

// Request: {"ir", "kind", "first", "end", "keepDefined", "keepUseOrder"}. Reply: the number of "kinds", the
// "count" of changes of this kind, and the "ir" with those from "first" up to "end" made.
json::Object shrink(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    const auto number = [&](StringRef key) {
        return static_cast<std::size_t>(request.getInteger(key).value_or(0));
    };
    if (number("kind") >= shrinkers().size())
        throw std::runtime_error("unknown kind of change");
    Shrinks shrinks;
    shrinkers()[number("kind")](*module, request.getBoolean("keepDefined").value_or(false), shrinks);
    for (std::size_t index = std::min(number("end"), shrinks.size()); index > number("first"); --index)
        shrinks[index - 1]();
    if (number("end") > number("first"))
        removeUnusedGlobals(*module);
    return json::Object{{"kinds", shrinkers().size()},
                        {"count", shrinks.size()},
                        {"ir", textOf(*module, request.getBoolean("keepUseOrder").value_or(false))}};
}

// Request: {"ir", "function", "callees", "callers"}. Reply: the "ir" without the other functions' bodies.
json::Object extract(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    Functions kept;
    if (Function* function = module->getFunction(request.getString("function").value_or("")))
        kept.insert(function);
    else
        throw CommandError(culprit::Message::tr("there is no such function"));
    if (request.getBoolean("callers").value_or(false))
        addCallers(kept);
    if (request.getBoolean("callees").value_or(false))
        addCallees(kept);
    for (GlobalAlias& alias : make_early_inc_range(module->aliases())) {
        alias.replaceAllUsesWith(alias.getAliasee());
        alias.eraseFromParent();
    }
    for (Function& function : *module)
        if (!kept.contains(&function) && !function.isDeclaration()) {
            function.deleteBody();
            function.setComdat(nullptr);
        }
    removeUnusedGlobals(*module);
    // Or the pipeline would discard it before the guilty pass.
    for (Function& function : *module)
        if (function.use_empty() && function.isDiscardableIfUnused())
            function.setLinkage(GlobalValue::ExternalLinkage);
    return json::Object{{"ir", textOf(*module, /*keepUseOrder=*/true)}};
}

} // namespace culprit::helper
