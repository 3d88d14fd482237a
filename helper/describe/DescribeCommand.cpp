// Request: {"ir"}. Reply: the "triple" and "dataLayout"; the defined "functions", each with its "name", the
// number of its "parameters" and the names that it "calls" directly; the names of the "externals" and of the
// "namedMetadata"; and the booleans "isPic", "hasThreadLocals", "hasInlineAssembly", "hasFastMath",
// "hasUndef", "hasScalableVectors" and "hasStackAddressSpaces". What has no name goes by its number.
#include "helper/Commands.h"
#include "helper/ModuleText.h"

#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/ModuleSlotTracker.h>

namespace culprit::helper {

namespace {

/// Every value and type that a module defines or uses, each once.
struct ModuleContents {
    explicit ModuleContents(Module& module) {
        for (const GlobalValue& global : module.global_values())
            values.insert(&global);
        for (const Instruction& instruction : instructionsOf(module))
            values.insert(&instruction);
        for (std::size_t index = 0; index < values.size(); ++index)
            addPartsOf(*values[index]);
        for (std::size_t index = 0; index < types.size(); ++index)
            types.insert(types[index]->subtype_begin(), types[index]->subtype_end());
    }

    void addPartsOf(const Value& value) {
        types.insert(value.getType());
        if (const auto* user = dyn_cast<User>(&value))
            values.insert(user->value_op_begin(), user->value_op_end());
        if (const auto* global = dyn_cast<GlobalValue>(&value))
            types.insert(global->getValueType());
        if (const auto* variable = dyn_cast<AllocaInst>(&value))
            types.insert(variable->getAllocatedType());
        if (const auto* address = dyn_cast<GEPOperator>(&value))
            types.insert(address->getSourceElementType());
        if (const auto* function = dyn_cast<Function>(&value))
            addTypesOf(function->getAttributes());
        if (const auto* call = dyn_cast<CallBase>(&value))
            addTypesOf(call->getAttributes());
        if (const auto* instruction = dyn_cast<Instruction>(&value))
            for (const DbgVariableRecord& record : filterDbgVars(instruction->getDbgRecordRange()))
                for (const Value* location : record.location_ops())
                    values.insert(location);
    }

    void addTypesOf(const AttributeList& attributes) {
        for (const AttributeSet& set : attributes)
            for (const Attribute& attribute : set)
                if (attribute.isTypeAttribute() && attribute.getValueAsType())
                    types.insert(attribute.getValueAsType());
    }

    template <typename Kind, typename Predicate>
    [[nodiscard]] bool has(Predicate holds) const {
        return any_of(values,
                      [&](const Value* value) { return isa<Kind>(value) && holds(*cast<Kind>(value)); });
    }

    SetVector<const Value*> values;
    SetVector<Type*> types;
};

/// The flags `nnan` and `ninf` only make poison, and change no other result.
bool mayChangeResult(const FPMathOperator& operation) {
    return operation.hasAllowReassoc() || operation.hasAllowReciprocal() || operation.hasAllowContract() ||
           operation.hasApproxFunc() || operation.hasNoSignedZeros();
}

std::string bareName(const GlobalValue& global, ModuleSlotTracker& slots) {
    if (global.hasName())
        return json::fixUTF8(global.getName());
    std::string operand;
    raw_string_ostream stream(operand);
    global.printAsOperand(stream, /*PrintType=*/false, slots);
    return operand.substr(1);
}

json::Array calleeNames(const Function& function, ModuleSlotTracker& slots) {
    json::Array names;
    SmallPtrSet<const Function*, 16> seen;
    for (const Instruction& instruction : instructions(function))
        if (const auto* call = dyn_cast<CallBase>(&instruction))
            if (const auto* callee = dyn_cast<Function>(call->getCalledOperand());
                callee && seen.insert(callee).second)
                names.push_back(bareName(*callee, slots));
    return names;
}

} // namespace

json::Object describeModule(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    ModuleSlotTracker slots(module.get(), /*ShouldInitializeAllMetadata=*/false);
    json::Array functions, externals, namedMetadata;
    for (const GlobalObject& global : module->global_objects()) {
        if (global.isDeclaration())
            externals.push_back(bareName(global, slots));
        else if (const auto* function = dyn_cast<Function>(&global))
            functions.push_back(json::Object{{"name", bareName(global, slots)},
                                             {"parameters", function->arg_size()},
                                             {"calls", calleeNames(*function, slots)}});
    }
    for (const NamedMDNode& node : module->named_metadata())
        namedMetadata.push_back(json::fixUTF8(node.getName()));

    const ModuleContents contents(*module);
    const auto hasCode = [](const InlineAsm& assembly) { return !assembly.getAsmString().empty(); };
    const auto isNotPoison = [](const UndefValue& value) { return !isa<PoisonValue>(value); };
    const auto isOutsideSpaceZero = [](const AllocaInst& variable) {
        return variable.getAddressSpace() != 0;
    };
    return json::Object{
        {"triple", json::fixUTF8(Triple(module->getTargetTriple()).str())},
        {"dataLayout", json::fixUTF8(module->getDataLayoutStr())},
        {"functions", std::move(functions)},
        {"externals", std::move(externals)},
        {"namedMetadata", std::move(namedMetadata)},
        {"isPic", module->getModuleFlag("PIC Level") != nullptr},
        {"hasThreadLocals", contents.has<GlobalValue>(std::mem_fn(&GlobalValue::isThreadLocal))},
        {"hasInlineAssembly", contents.has<InlineAsm>(hasCode)},
        {"hasFastMath", contents.has<FPMathOperator>(mayChangeResult)},
        {"hasUndef", contents.has<UndefValue>(isNotPoison)},
        {"hasScalableVectors", any_of(contents.types, IsaPred<ScalableVectorType>)},
        {"hasStackAddressSpaces", contents.has<AllocaInst>(isOutsideSpaceZero)}};
}

} // namespace culprit::helper
