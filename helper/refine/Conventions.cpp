#include "helper/refine/Conventions.h"

#include "interpreter/Describe.h"

#include <llvm/Analysis/ValueTracking.h>

namespace culprit::helper::refinement {

namespace {

using MaybeDifference = std::optional<Difference>;

/// Each `signext` or `zeroext`, at index 0 for the result and from 1 for the parameters.
using Extensions = std::vector<std::pair<unsigned, Attribute::AttrKind>>;

/// A call also has what its callee declares.
Extensions extensionsOf(std::size_t parameterCount, AttributeList own, AttributeList declared = {}) {
    Extensions extensions;
    for (unsigned index = AttributeList::ReturnIndex; index <= parameterCount; ++index)
        for (const Attribute::AttrKind kind : {Attribute::SExt, Attribute::ZExt})
            if (own.hasAttributeAtIndex(index, kind) || declared.hasAttributeAtIndex(index, kind))
                extensions.emplace_back(index, kind);
    return extensions;
}

Message describeExtensions(const Extensions& extensions) {
    std::vector<Message> parts;
    for (const auto& [index, kind] : extensions) {
        const StringRef name = Attribute::getNameFromAttrKind(kind);
        parts.push_back(index == 0 ? Message::tr("%1 on the result").arg(name)
                                   : Message::tr("%1 on argument %2").arg(name, index));
    }
    return parts.empty() ? Message::tr("neither signext nor zeroext")
                         : Message::join(Message::tr("%1, %2"), parts);
}

/// `pattern` lacks only its last argument.
MaybeDifference differing(const Message& pattern, const Extensions& before, const Extensions& after) {
    if (before == after)
        return {};
    return Difference{pattern.arg(describeExtensions(before)), pattern.arg(describeExtensions(after))};
}

MaybeDifference changedCall(const CallBase& source, const CallBase& target) {
    const Function* before = source.getCalledFunction();
    const Function* after = target.getCalledFunction();
    if (!before || !after || !before->isDeclaration() || before->isIntrinsic() ||
        before->getName() != after->getName() || source.arg_size() != target.arg_size())
        return {};
    const std::string name = nameOf(*before);
    if (source.getCallingConv() == before->getCallingConv() &&
        target.getCallingConv() != after->getCallingConv())
        return Difference{Message::tr("calls %1 with its calling convention").arg(name),
                          Message::tr("calls %1 with another calling convention").arg(name)};
    return differing(Message::tr("calls %1 with %2").arg(name),
                     extensionsOf(source.arg_size(), source.getAttributes(), before->getAttributes()),
                     extensionsOf(target.arg_size(), target.getAttributes(), after->getAttributes()));
}

/// NotAtomic also stands for memory that no other thread may be able to reach.
AtomicOrdering sharedOrdering(const Instruction& instruction) {
    if (!instruction.isAtomic() || isa<FenceInst>(instruction))
        return orderingOf(instruction);
    const llvm::Value* object =
        getUnderlyingObject(instruction.getOperand(isa<StoreInst>(instruction) ? 1 : 0));
    const auto* global = dyn_cast<GlobalVariable>(object);
    return isa<Argument>(object) || (global && !global->hasLocalLinkage()) ? orderingOf(instruction)
                                                                           : AtomicOrdering::NotAtomic;
}

/// Instructions may have changed places, so the ordering must be gone from all of its kind. One that is no
/// longer atomic at all is what lowering for a single thread leaves.
MaybeDifference weakerOrdering(const Instruction& source, const Instruction& target) {
    const AtomicOrdering before = sharedOrdering(source), after = sharedOrdering(target);
    if (after == AtomicOrdering::NotAtomic || after == before ||
        any_of(instructions(target.getFunction()), [&](const Instruction& other) {
            return other.getOpcode() == source.getOpcode() &&
                   isAtLeastOrStrongerThan(sharedOrdering(other), before);
        }))
        return {};
    const Message pattern = Message::tr("has an atomic %1 that is %2").arg(source.getOpcodeName());
    return Difference{pattern.arg(toIRString(before)), pattern.arg(toIRString(after))};
}

bool allowsRewriting(const Instruction& instruction) {
    return isa<FPMathOperator>(instruction) &&
           (instruction.hasAllowReassoc() || instruction.hasAllowReciprocal() ||
            instruction.hasAllowContract() || instruction.hasApproxFunc());
}

/// Passes hand such flags on from one instruction to another, so the original must have none at all.
MaybeDifference newRewriteFlag(const Function& source, const Instruction& target) {
    if (!isa<BinaryOperator>(target) || !allowsRewriting(target) || source.hasFnAttribute("unsafe-fp-math") ||
        any_of(*source.getParent(),
               [](const Function& function) { return any_of(instructions(function), allowsRewriting); }))
        return {};
    const std::string flags = printed(target.getFastMathFlags());
    return Difference{
        Message::tr("has an %1 that must be rounded as written").arg(target.getOpcodeName()),
        Message::tr("has an %1 with the flags %2").arg(target.getOpcodeName(), StringRef(flags).ltrim())};
}

} // namespace

std::optional<Difference> brokenConvention(FunctionPair functions) {
    const auto [source, target] = functions;
    if (!source->hasLocalLinkage() && !target->hasLocalLinkage())
        if (MaybeDifference found =
                differing(Message::tr("has %1"), extensionsOf(source->arg_size(), source->getAttributes()),
                          extensionsOf(target->arg_size(), target->getAttributes())))
            return found;
    const auto areAlike = [](const Instruction& one, const Instruction& other) {
        return one.getOpcode() == other.getOpcode();
    };
    if (!std::equal(inst_begin(source), inst_end(source), inst_begin(target), inst_end(target), areAlike))
        return {};
    for (const auto& [before, after] : zip(instructions(source), instructions(target))) {
        if (const auto* call = dyn_cast<CallBase>(&before))
            if (MaybeDifference found = changedCall(*call, cast<CallBase>(after)))
                return found;
        if (MaybeDifference found = weakerOrdering(before, after))
            return found;
        if (MaybeDifference found = newRewriteFlag(*source, after))
            return found;
    }
    return {};
}

} // namespace culprit::helper::refinement
