#include "helper/refine/ChangedFunctions.h"

#include "interpreter/Describe.h"

#include <llvm/IR/ModuleSlotTracker.h>

namespace culprit::helper::refinement {

namespace {

/// Drops the numbers of attribute groups and metadata nodes, which shift when another function changes.
std::string withoutNumbering(StringRef text) {
    std::string result;
    for (const char character : text)
        if (!isDigit(character) || result.empty() || (result.back() != '#' && result.back() != '!'))
            result += character;
    return result;
}

/// The function's text, with what its numbered attributes and metadata stand for.
std::string fingerprint(const Function& function, ModuleSlotTracker& slots) {
    std::string text;
    std::string details;
    raw_string_ostream textStream(text), stream(details);
    static_cast<const llvm::Value&>(function).print(textStream, slots);
    stream << function.getAttributes().getFnAttrs().getAsString();
    for (const Instruction& instruction : instructions(function)) {
        if (const auto* call = dyn_cast<CallBase>(&instruction))
            stream << call->getAttributes().getFnAttrs().getAsString();
        SmallVector<std::pair<unsigned, MDNode*>> attachments;
        instruction.getAllMetadataOtherThanDebugLoc(attachments);
        for (const auto& [kind, node] : attachments)
            for (const MDOperand& operand : node->operands())
                if (const auto* number = mdconst::dyn_extract_or_null<ConstantInt>(operand))
                    stream << number->getValue() << ' ';
    }
    return withoutNumbering(text) + details;
}

/// What those who mention a variable or a declared function rely on.
std::string interfaceOf(const GlobalObject& global, ModuleSlotTracker& slots) {
    std::string text;
    raw_string_ostream stream(text);
    if (const auto* function = dyn_cast<Function>(&global))
        return textOf(function->getAttributes());
    if (const auto* variable = dyn_cast<GlobalVariable>(&global)) {
        stream << variable->isConstant();
        if (variable->hasInitializer())
            variable->getInitializer()->printAsOperand(stream, false, slots);
    }
    return text;
}

/// The inliner empties a function that it has made needless, some time before it deletes it.
bool isAbandoned(const Function& function) {
    return function.isDiscardableIfUnused() && function.hasZeroLiveUses() &&
           isa<UnreachableInst>(function.getEntryBlock().front());
}

/// Adds the functions and globals that mention `value`.
void addUsers(const llvm::Value& value, SetVector<const llvm::Value*>& affected) {
    for (const User* user : value.users()) {
        const auto* instruction = dyn_cast<Instruction>(user);
        affected.insert(instruction ? instruction->getFunction() : user);
    }
}

bool isOpenToCallers(const Function& source, const Function& target) {
    if (isAbandoned(target))
        return false;
    if (!source.hasLocalLinkage() && !target.hasLocalLinkage())
        return true;
    if (source.use_empty())
        return true;
    return source.hasAddressTaken() && target.hasAddressTaken() &&
           any_of(target.users(), [](const User* user) {
               const auto* holder = dyn_cast<GlobalValue>(user);
               return holder && !holder->hasLocalLinkage();
           });
}

bool haveSameLanes(Type* first, Type* second) {
    if (first->getTypeID() != second->getTypeID() ||
        first->getPrimitiveSizeInBits() != second->getPrimitiveSizeInBits())
        return false;
    if (first->isPointerTy())
        return first->getPointerAddressSpace() == second->getPointerAddressSpace();
    if (first->isArrayTy() && first->getArrayNumElements() != second->getArrayNumElements())
        return false;
    return std::ranges::equal(first->subtypes(), second->subtypes(), haveSameLanes);
}

std::size_t constructorCount(const Module& module) {
    const GlobalVariable* list = module.getNamedGlobal("llvm.global_ctors");
    return list ? list->getValueType()->getArrayNumElements() : 0;
}

bool hasSubWordAtomic(const Function& function) {
    return any_of(instructions(function), [](const Instruction& instruction) {
        constexpr unsigned wordBits = 32;
        return isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction) &&
               instruction.getDataLayout().getTypeSizeInBits(instruction.getOperand(1)->getType()) < wordBits;
    });
}

} // namespace

std::vector<FunctionPair> functionsToCompare(ModulePair modules) {
    ModuleSlotTracker sourceSlots(&modules.source, false), targetSlots(&modules.target, false);
    std::vector<FunctionPair> open;
    SetVector<const llvm::Value*> affected;
    for (const Function& source : modules.source) {
        if (source.isDeclaration())
            continue;
        const auto* target = dyn_cast_or_null<Function>(counterpart(source, modules.target));
        const bool survives = target && !target->isDeclaration();
        if (survives && isOpenToCallers(source, *target))
            open.push_back({&source, target});
        if (!survives || source.getInstructionCount() != target->getInstructionCount() ||
            fingerprint(source, sourceSlots) != fingerprint(*target, targetSlots))
            affected.insert(&source);
    }
    for (const GlobalObject& source : modules.source.global_objects()) {
        const GlobalObject* target = source.hasName() ? counterpart(source, modules.target) : nullptr;
        if (target && !source.use_empty() && !source.getName().starts_with("llvm.") &&
            (source.isDeclaration() || !isa<Function>(source)) &&
            interfaceOf(source, sourceSlots) != interfaceOf(*target, targetSlots))
            affected.insert(&source);
    }
    const auto isOpen = [&](const llvm::Value* value) {
        return any_of(open, [&](const FunctionPair& pair) { return pair.source == value; });
    };
    for (std::size_t index = 0; index < affected.size(); ++index)
        if (!isOpen(affected[index]))
            addUsers(*affected[index], affected);
    std::erase_if(open, [&](const FunctionPair& pair) { return !affected.contains(pair.source); });
    return open;
}

Message obstacle(ModulePair modules, FunctionPair functions) {
    if (modules.source.getDataLayout() != modules.target.getDataLayout())
        return Message::tr("%1 has different data layouts in the two modules");
    if (constructorCount(modules.source) != constructorCount(modules.target))
        return Message::tr("%1 depends on global constructors that were optimized away");
    for (const GlobalVariable& variable : modules.source.globals())
        if (variable.isExternallyInitialized() && !counterpart(variable, modules.target))
            return Message::tr("%1 may depend on an externally initialized variable that was optimized away");
    if (modules.source.getModuleFlag("openmp-device"))
        return Message::tr("%1 depends on OpenMP's device runtime");
    if (modules.target.getFunction(".cfi.jumptable") && !modules.source.getFunction(".cfi.jumptable"))
        return Message::tr("%1 is in a module whose functions were moved behind a jump table");
    if (hasSubWordAtomic(*functions.source) && !hasSubWordAtomic(*functions.target))
        return Message::tr("%1 has atomic operations that may have been widened beyond their object");
    if (!haveSameLanes(functions.source->getFunctionType(), functions.target->getFunctionType()))
        return Message::tr("%1 has different signatures in the two modules");
    return {};
}

} // namespace culprit::helper::refinement
