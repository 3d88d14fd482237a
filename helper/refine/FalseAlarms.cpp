#include "helper/refine/FalseAlarms.h"

#include "interpreter/ExternalCalls.h"

#include <llvm/ADT/StringSet.h>

namespace culprit::helper::refinement {
namespace {

/// They are paired by their order, which fails once one has gone.
std::ptrdiff_t unnamedOpenVariables(const Module& module) {
    return count_if(module.globals(), [](const GlobalVariable& variable) {
        return !variable.hasName() && !variable.hasLocalLinkage();
    });
}

/// By callee, whether any call of it is pure.
StringMap<bool> pureCalls(const Function& function) {
    StringMap<bool> callees;
    for (const Instruction& instruction : instructions(function))
        if (const Function* callee = calleeOf(instruction);
            callee && callee->isDeclaration() && !callee->isIntrinsic())
            callees[callee->getName()] |= isPureCall(cast<CallBase>(instruction));
    return callees;
}

/// Dropping an attribute is sound, but can turn a pure call into one that counts as an event.
bool losesAPureCall(FunctionPair functions) {
    const auto after = pureCalls(*functions.target);
    return any_of(pureCalls(*functions.source), [&](const auto& callee) {
        return callee.second && after.contains(callee.first()) && !after.lookup(callee.first());
    });
}

bool losesInitializes(FunctionPair functions) {
    const auto callees = [](const Function& function, bool initializing) {
        StringSet<> names;
        for (const Instruction& instruction : instructions(function))
            if (const auto* call = dyn_cast<CallBase>(&instruction);
                call && initializing == (call->getArgOperandWithAttribute(Attribute::Initializes) != nullptr))
                names.insert(call->getCalledOperand()->getName());
        return names;
    };
    const StringSet<> plain = callees(*functions.target, false);
    return any_of(callees(*functions.source, true),
                  [&](const auto& name) { return plain.contains(name.first()); });
}

bool readsConstantByTag(const Function& function) {
    return any_of(instructions(function), [](const Instruction& instruction) {
        constexpr unsigned constantFlag = 3;
        const MDNode* tag = instruction.getMetadata(LLVMContext::MD_tbaa);
        const auto* flag = tag && tag->getNumOperands() == constantFlag + 1
                               ? mdconst::dyn_extract<ConstantInt>(tag->getOperand(constantFlag))
                               : nullptr;
        return flag && flag->isOne();
    });
}

} // namespace

Message knownFalseAlarm(FunctionPair functions) {
    const auto [source, target] = functions;
    if (unnamedOpenVariables(*source->getParent()) != unnamedOpenVariables(*target->getParent()))
        return Message::tr("%1 is in a module whose unnamed variables were renumbered");
    if (losesAPureCall(functions))
        return Message::tr("%1 has a call that lost the attributes which made it free of effects");
    if (losesInitializes(functions))
        return Message::tr("%1 has a call that lost the attribute initializes");
    if (source->getMemoryEffects() != target->getMemoryEffects() && readsConstantByTag(*source))
        return Message::tr("%1 reads memory that only its metadata says is constant");
    return {};
}

} // namespace culprit::helper::refinement
