#include "helper/audit/Perturbations.h"
#include "helper/execute/Instrumenting.h"

#include <llvm/Analysis/StackLifetime.h>

namespace culprit::helper::auditing {

namespace {

std::vector<AllocaInst*> fixedVariables(Function& function) {
    std::vector<AllocaInst*> variables;
    for (Instruction& instruction : function.getEntryBlock())
        if (auto* variable = dyn_cast<AllocaInst>(&instruction))
            if (variable->isStaticAlloca() && !variable->getAllocatedType()->isScalableTy())
                variables.push_back(variable);
    return variables;
}

std::uint64_t bytesOf(const AllocaInst& variable) {
    return *variable.getAllocationSize(variable.getDataLayout());
}

void resize(AllocaInst& variable, std::uint64_t bytes) {
    IRBuilder<> builder(&variable);
    variable.setAllocatedType(ArrayType::get(builder.getInt8Ty(), bytes));
    variable.setOperand(0, builder.getInt32(1));
}

void dropLifetimeMarkers(Function& function) {
    for (Instruction& instruction : make_early_inc_range(instructions(function)))
        if (instruction.isLifetimeStartOrEnd())
            instruction.eraseFromParent();
}

bool isMovable(const GlobalVariable& global) {
    return !global.isDeclarationForLinker() && !global.hasSection() && !global.getName().starts_with("llvm.");
}

constexpr std::uint64_t mostShifts = 3;

std::uint64_t nextShift() {
    static std::uint64_t count = 0;
    return count++ % mostShifts;
}

/// No variable then adjoins another, or lies where it did in the call before.
void scatterVariables(Function& function) {
    dropLifetimeMarkers(function);
    Value* shift = nullptr;
    for (AllocaInst* variable : fixedVariables(function)) {
        const SmallVector<Use*> uses(make_pointer_range(variable->uses()));
        const std::uint64_t step = variable->getAlign().value();
        resize(*variable, bytesOf(*variable) + step * mostShifts);
        IRBuilder<> builder(variable->getNextNode());
        shift = shift ? shift : callHook(builder, nextShift, {});
        Value* moved = builder.CreatePtrAdd(variable, builder.CreateMul(shift, builder.getInt64(step)));
        for (Use* use : uses)
            use->set(moved);
    }
}

void padGlobals(Module& module) {
    Type* type = ArrayType::get(Type::getInt8Ty(module.getContext()), 24);
    for (GlobalVariable& global : make_early_inc_range(module.globals()))
        if (isMovable(global)) {
            Constant* filler = global.getInitializer()->isNullValue()
                                   ? Constant::getNullValue(type)
                                   : ConstantDataArray::getString(module.getContext(), std::string(23, '-'));
            new GlobalVariable(module, type, global.isConstant(), GlobalValue::InternalLinkage, filler, "",
                               &global);
        }
}

void reverseVariables(Function& function) {
    for (AllocaInst* variable : fixedVariables(function))
        variable->moveBefore(function.getEntryBlock(), function.getEntryBlock().begin());
}

void reverseGlobals(Module& module) {
    const SmallVector<GlobalVariable*> globals(make_pointer_range(module.globals()));
    for (GlobalVariable* global : reverse(globals)) {
        module.removeGlobalVariable(global);
        module.insertGlobalVariable(global);
    }
}

/// Those that never live at the same time get one address, as an optimizing code generator gives them.
void overlayVariables(Function& function) {
    const std::vector<AllocaInst*> variables = fixedVariables(function);
    if (variables.empty() || function.callsFunctionThatReturnsTwice())
        return;
    const std::vector<const AllocaInst*> analysed(variables.begin(), variables.end());
    StackLifetime lifetimes(function, analysed, StackLifetime::LivenessType::May);
    lifetimes.run();
    std::vector<std::pair<AllocaInst*, StackLifetime::LiveRange>> slots;
    for (AllocaInst* variable : variables) {
        const StackLifetime::LiveRange& life = lifetimes.getLiveRange(variable);
        const auto slot = find_if(slots, [&](const auto& each) { return !each.second.overlaps(life); });
        if (slot == slots.end()) {
            slots.emplace_back(variable, life);
            continue;
        }
        slot->second.join(life);
        resize(*slot->first, std::max(bytesOf(*slot->first), bytesOf(*variable)));
        slot->first->setAlignment(std::max(slot->first->getAlign(), variable->getAlign()));
        variable->replaceAllUsesWith(slot->first);
    }
    dropLifetimeMarkers(function);
}

/// A constant whose address is said not to matter may share it with an equal one.
void mergeConstants(Module& module) {
    std::map<const Constant*, GlobalVariable*> firstWith;
    for (const bool mayGo : {false, true})
        for (GlobalVariable& global : module.globals()) {
            if (!isMovable(global) || !global.isConstant() || global.hasGlobalUnnamedAddr() != mayGo)
                continue;
            GlobalVariable* first = firstWith.try_emplace(global.getInitializer(), &global).first->second;
            if (mayGo && first != &global && first->getAlign().valueOrOne() >= global.getAlign().valueOrOne())
                global.replaceAllUsesWith(first);
        }
}

} // namespace

void changeLayout(Module& module, unsigned way) {
    constexpr std::array<std::pair<void (*)(Function&), void (*)(Module&)>, 3> ways{
        {{scatterVariables, padGlobals},
         {reverseVariables, reverseGlobals},
         {overlayVariables, mergeConstants}}};
    const auto [moveVariables, moveGlobals] = ways.at(way);
    for (Function& function : module)
        if (!function.isDeclaration())
            moveVariables(function);
    moveGlobals(module);
}

} // namespace culprit::helper::auditing
