#include "helper/mutate/Sites.h"

#include "helper/CommandError.h"

namespace culprit::helper {

namespace {

/// Follows constant expressions and initializers, but not the bodies of other functions.
SmallPtrSet<const Value*, 16> constantsUsedBy(const Function& function) {
    SmallPtrSet<const Value*, 16> used;
    SmallVector<const User*> pending(make_pointer_range(instructions(function)));
    while (!pending.empty())
        for (const Value* operand : pending.pop_back_val()->operands())
            if (isa<Constant>(operand) && used.insert(operand).second)
                pending.push_back(cast<Constant>(operand));
    return used;
}

} // namespace

Sites::Sites(Module& module, StringRef focus) {
    auto& [instructionSites, functionSites, globalSites, moduleSites] = m_lists;
    const Function* focused = module.getFunction(focus);
    if (!focus.empty() && (!focused || focused->isDeclaration()))
        throw CommandError(Message::tr("the program defines no function named %1").arg(focus));
    const auto used = focused ? constantsUsedBy(*focused) : SmallPtrSet<const Value*, 16>();

    for (Function& function : module) {
        const bool inScope =
            !focused || &function == focused || (function.isDeclaration() && used.contains(&function));
        if (!inScope || function.isIntrinsic())
            continue;
        functionSites.push_back(&function);
        append_range(instructionSites, make_pointer_range(instructions(function)));
    }
    for (GlobalVariable& global : module.globals())
        if ((!focused || used.contains(&global)) && !global.getName().starts_with("llvm."))
            globalSites.push_back(&global);
    moduleSites.push_back(&module);
}

std::size_t Sites::count(const Mutator& mutator) const {
    return std::visit([&](auto* offerEdits) { return listFor(offerEdits).size(); }, mutator.offer);
}

void Sites::offer(const Mutator& mutator, std::size_t site, Edits& edits) const {
    std::visit([&](auto* offerEdits) { offerEdits(*listFor(offerEdits).at(site), edits); }, mutator.offer);
}

} // namespace culprit::helper
