#include "helper/refine/Conventions.h"

#include "interpreter/Describe.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

namespace culprit::helper::refinement {

using namespace llvm;

namespace {

using Finding = std::optional<Difference>;

/// Of the result and then of each parameter. A call also has what its callee declares.
std::string extensionsOf(std::size_t parameterCount, AttributeList own, AttributeList declared = {}) {
    std::string text;
    for (unsigned index = AttributeList::ReturnIndex; index <= parameterCount; ++index)
        for (const Attribute::AttrKind kind : {Attribute::SExt, Attribute::ZExt})
            if (own.hasAttributeAtIndex(index, kind) || declared.hasAttributeAtIndex(index, kind))
                text += (text.empty() ? "" : ", ") + Attribute::getNameFromAttrKind(kind).str() +
                        (index == 0 ? " on the result" : " on argument " + std::to_string(index));
    return text.empty() ? "neither signext nor zeroext" : text;
}

Finding differing(const std::string& prefix, const std::string& before, const std::string& after) {
    return before == after ? Finding() : Difference{prefix + before, prefix + after};
}

Finding changedCall(const CallBase& source, const CallBase& target) {
    const Function* before = source.getCalledFunction();
    const Function* after = target.getCalledFunction();
    if (!before || !after || !before->isDeclaration() || before->isIntrinsic() ||
        before->getName() != after->getName() || source.arg_size() != target.arg_size())
        return {};
    const std::string prefix = "calls " + nameOf(*before) + " with ";
    if (source.getCallingConv() == before->getCallingConv() &&
        target.getCallingConv() != after->getCallingConv())
        return Difference{prefix + "its calling convention", prefix + "another calling convention"};
    return differing(prefix, extensionsOf(source.arg_size(), source.getAttributes(), before->getAttributes()),
                     extensionsOf(target.arg_size(), target.getAttributes(), after->getAttributes()));
}

/// NotAtomic also stands for memory that no other thread may be able to reach.
AtomicOrdering sharedOrdering(const Instruction& instruction) {
    const auto onShared = [](const auto* access, AtomicOrdering ordering) {
        const llvm::Value* object = getUnderlyingObject(access->getPointerOperand());
        const auto* global = dyn_cast<GlobalVariable>(object);
        return isa<Argument>(object) || (global && !global->hasLocalLinkage()) ? ordering
                                                                               : AtomicOrdering::NotAtomic;
    };
    if (const auto* load = dyn_cast<LoadInst>(&instruction))
        return onShared(load, load->getOrdering());
    if (const auto* store = dyn_cast<StoreInst>(&instruction))
        return onShared(store, store->getOrdering());
    if (const auto* update = dyn_cast<AtomicRMWInst>(&instruction))
        return onShared(update, update->getOrdering());
    if (const auto* exchange = dyn_cast<AtomicCmpXchgInst>(&instruction))
        return onShared(exchange, exchange->getSuccessOrdering());
    const auto* fence = dyn_cast<FenceInst>(&instruction);
    return fence ? fence->getOrdering() : AtomicOrdering::NotAtomic;
}

/// Instructions may have changed places, so the ordering must be gone from all of its kind. One that is no
/// longer atomic at all is what lowering for a single thread leaves.
Finding weakerOrdering(const Instruction& source, const Instruction& target) {
    const AtomicOrdering before = sharedOrdering(source), after = sharedOrdering(target);
    if (after == AtomicOrdering::NotAtomic ||
        any_of(instructions(target.getFunction()), [&](const Instruction& other) {
            return other.getOpcode() == source.getOpcode() &&
                   isAtLeastOrStrongerThan(sharedOrdering(other), before);
        }))
        return {};
    return differing(std::string("has an atomic ") + source.getOpcodeName() + " that is ", toIRString(before),
                     toIRString(after));
}

bool allowsRewriting(const Instruction& instruction) {
    return isa<FPMathOperator>(instruction) &&
           (instruction.hasAllowReassoc() || instruction.hasAllowReciprocal() ||
            instruction.hasAllowContract() || instruction.hasApproxFunc());
}

/// Passes hand such flags on from one instruction to another, so the original must have none at all.
Finding newRewriteFlag(const Function& source, const Instruction& target) {
    if (!isa<BinaryOperator>(target) || !allowsRewriting(target) || source.hasFnAttribute("unsafe-fp-math") ||
        any_of(*source.getParent(),
               [](const Function& function) { return any_of(instructions(function), allowsRewriting); }))
        return {};
    std::string flags;
    raw_string_ostream(flags) << target.getFastMathFlags();
    const std::string prefix = std::string("has an ") + target.getOpcodeName();
    return Difference{prefix + " that must be rounded as written", prefix + " with the flags" + flags};
}

} // namespace

std::optional<Difference> brokenConvention(FunctionPair functions) {
    const auto [source, target] = functions;
    if (!source->hasLocalLinkage() && !target->hasLocalLinkage())
        if (Finding found = differing("has ", extensionsOf(source->arg_size(), source->getAttributes()),
                                      extensionsOf(target->arg_size(), target->getAttributes())))
            return found;
    if (source->getInstructionCount() != target->getInstructionCount())
        return {};
    const auto pairs = zip(instructions(source), instructions(target));
    for (const auto& [before, after] : pairs)
        if (before.getOpcode() != after.getOpcode())
            return {};
    for (const auto& [before, after] : pairs) {
        if (const auto* call = dyn_cast<CallBase>(&before))
            if (Finding found = changedCall(*call, cast<CallBase>(after)))
                return found;
        if (Finding found = weakerOrdering(before, after))
            return found;
        if (Finding found = newRewriteFlag(*source, after))
            return found;
    }
    return {};
}

} // namespace culprit::helper::refinement
