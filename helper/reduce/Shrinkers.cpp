#include "helper/reduce/Shrinkers.h"

#include "helper/mutate/IrEditing.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

namespace culprit::helper {

namespace {

bool hasZero(Type* type, bool keepDefined) {
    return isData(type) && !type->isTargetExtTy() && !(keepDefined && type->isPtrOrPtrVectorTy());
}

bool dividesBy(const Use& use) {
    const auto* user = dyn_cast<Instruction>(use.getUser());
    return user && user->isIntDivRem() && use.getOperandNo() == 1;
}

bool isRemovable(const Instruction& instruction) {
    return !instruction.isTerminator() && !instruction.isEHPad() && !instruction.getType()->isTokenTy();
}

void replace(Instruction& instruction, Value* value) {
    if (!instruction.use_empty())
        instruction.replaceAllUsesWith(value);
    instruction.eraseFromParent();
}

void bodies(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Function& function : module)
        if (!function.isDeclaration())
            shrinks.emplace_back([&function] {
                function.deleteBody();
                function.setComdat(nullptr);
            });
}

/// Also deletes what it cuts off, but not blocks that were unreachable before: some bugs need those.
void jumpTo(Instruction& terminator, BasicBlock* target) {
    BasicBlock* block = terminator.getParent();
    Function& function = *block->getParent();
    df_iterator_default_set<BasicBlock*> reachable;
    df_iterator_default_set<BasicBlock*> kept;
    const auto mark = [](BasicBlock* start, auto& marked) {
        for ([[maybe_unused]] BasicBlock* visited : depth_first_ext(start, marked)) {
        }
    };
    mark(&function.getEntryBlock(), reachable);
    bool edgeKept = false;
    for (BasicBlock* successor : successors(block))
        if (successor != target || std::exchange(edgeKept, true))
            successor->removePredecessor(block, /*KeepOneInputPHIs=*/true);
    IRBuilder<>(&terminator).CreateBr(target);
    terminator.eraseFromParent();
    for (BasicBlock& root : function)
        if (root.isEntryBlock() || !reachable.contains(&root))
            mark(&root, kept);
    SmallVector<BasicBlock*> dead;
    for (BasicBlock& candidate : function)
        if (!kept.contains(&candidate))
            dead.push_back(&candidate);
    DeleteDeadBlocks(dead, nullptr, /*KeepOneInputPHIs=*/true);
}

template <bool first>
void branches(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Instruction& instruction : instructionsOf(module))
        if (instruction.isTerminator() && instruction.use_empty() && instruction.getNumSuccessors() > 1)
            shrinks.emplace_back([handle = WeakVH(&instruction)] {
                if (auto* terminator = cast_or_null<Instruction>(handle))
                    jumpTo(*terminator,
                           terminator->getSuccessor(first ? 0 : terminator->getNumSuccessors() - 1));
            });
}

void cases(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Instruction& instruction : instructionsOf(module))
        if (auto* choice = dyn_cast<SwitchInst>(&instruction))
            for (const auto& entry : choice->cases())
                shrinks.emplace_back([choice, value = entry.getCaseValue()] {
                    const auto found = choice->findCaseValue(value);
                    found->getCaseSuccessor()->removePredecessor(choice->getParent(),
                                                                 /*KeepOneInputPHIs=*/true);
                    SwitchInstProfUpdateWrapper(*choice).removeCase(found);
                });
}

void blocks(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Function& function : module)
        for (BasicBlock& block : function)
            if (!block.isEntryBlock())
                shrinks.emplace_back([&block] {
                    if (pred_empty(&block))
                        DeleteDeadBlock(&block, nullptr, /*KeepOneInputPHIs=*/true);
                    else if (!MergeBlockIntoPredecessor(&block) && block.getSingleSuccessor() &&
                             block.front().getOpcode() == Instruction::Br)
                        TryToSimplifyUncondBranchFromEmptyBlock(&block);
                });
}

void instructionsToZero(Module& module, bool keepDefined, Shrinks& shrinks) {
    for (Instruction& instruction : instructionsOf(module))
        if (isRemovable(instruction))
            shrinks.emplace_back([&instruction, keepDefined] {
                if (instruction.use_empty())
                    instruction.eraseFromParent();
                else if (hasZero(instruction.getType(), keepDefined) &&
                         !(keepDefined && any_of(instruction.uses(), dividesBy)))
                    replace(instruction, Constant::getNullValue(instruction.getType()));
            });
}

template <bool first>
void instructionsToOperand(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Instruction& instruction : instructionsOf(module))
        if (isRemovable(instruction) && !instruction.use_empty())
            shrinks.emplace_back([&instruction] {
                Value* chosen = nullptr;
                for (Value* operand : instruction.operand_values())
                    if (operand->getType() == instruction.getType() && operand != &instruction &&
                        !(first && chosen))
                        chosen = operand;
                if (chosen)
                    replace(instruction, chosen);
            });
}

/// Leaves the optimizer an unknown value, where a constant would fold away.
void instructionsToArgument(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Instruction& instruction : instructionsOf(module)) {
        if (!isRemovable(instruction) || !isData(instruction.getType()) || instruction.use_empty() ||
            !signatureIsFree(*instruction.getFunction()))
            continue;
        shrinks.emplace_back([&instruction] {
            if (instruction.use_empty()) {
                instruction.eraseFromParent();
                return;
            }
            Argument* argument = addArgument(*instruction.getFunction(), instruction.getType(), "");
            argument->takeName(&instruction);
            replace(instruction, argument);
        });
    }
}

void operands(Module& module, bool keepDefined, Shrinks& shrinks) {
    for (Instruction& instruction : instructionsOf(module))
        for (Use& operand : instruction.operands())
            if (isa<Instruction, Argument, GlobalVariable, ConstantExpr>(operand) && isEditable(operand) &&
                hasZero(operand->getType(), keepDefined) && !dividesBy(operand))
                shrinks.emplace_back([&operand] { operand = Constant::getNullValue(operand->getType()); });
}

void removeArgument(Function& function, unsigned index) {
    SmallVector<Type*> parameters(function.getFunctionType()->params());
    parameters.erase(parameters.begin() + index);
    Function* narrowed =
        &moveBody(function, FunctionType::get(function.getReturnType(), parameters, function.isVarArg()));
    const AttributeList old = function.getAttributes();
    SmallVector<AttributeSet> attributes;
    for (Argument& argument : function.args())
        if (argument.getArgNo() != index) {
            Argument* kept = narrowed->arg_begin() + attributes.size();
            kept->takeName(&argument);
            argument.replaceAllUsesWith(kept);
            attributes.push_back(old.getParamAttrs(argument.getArgNo()));
        }
    narrowed->setAttributes(
        AttributeList::get(function.getContext(), old.getFnAttrs(), old.getRetAttrs(), attributes));
    function.eraseFromParent();
}

void arguments(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    for (Function& function : module)
        for (const Argument& argument : function.args())
            if (!function.isDeclaration() && signatureIsFree(function) && argument.use_empty())
                shrinks.emplace_back([body = &function.front(), index = argument.getArgNo()] {
                    removeArgument(*body->getParent(), index);
                });
}

template <typename Holder>
void offerAttributes(Holder& holder, Shrinks& shrinks) {
    const AttributeList list = holder.getAttributes();
    for (const unsigned index : list.indexes())
        for (const Attribute attribute : list.getAttributes(index))
            shrinks.emplace_back([&holder, index, attribute] { removeAttribute(holder, index, attribute); });
}

void offerModuleAnnotations(Module& module, Shrinks& shrinks) {
    for (NamedMDNode& node : module.named_metadata())
        shrinks.emplace_back([&node] { node.eraseFromParent(); });
    if (!module.getModuleInlineAsm().empty())
        shrinks.emplace_back([&module] { module.setModuleInlineAsm(""); });
    if (!module.getDataLayoutStr().empty())
        shrinks.emplace_back([&module] { module.setDataLayout(""); });
    if (!Triple(module.getTargetTriple()).str().empty())
        shrinks.emplace_back([&module] { module.setTargetTriple({}); });
    for (GlobalObject& global : module.global_objects())
        if (global.hasComdat() || global.hasAtLeastLocalUnnamedAddr() || global.isDSOLocal())
            shrinks.emplace_back([&global] {
                global.setComdat(nullptr);
                global.setUnnamedAddr(GlobalValue::UnnamedAddr::None);
                global.setLinkage(GlobalValue::ExternalLinkage);
                global.setVisibility(GlobalValue::DefaultVisibility);
                global.setDSOLocal(false);
            });
    for (GlobalVariable& variable : module.globals())
        if (variable.hasInitializer())
            shrinks.emplace_back([&variable] {
                variable.setInitializer(nullptr);
                variable.setLinkage(GlobalValue::ExternalLinkage);
                variable.setComdat(nullptr);
            });
}

void annotations(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    offerModuleAnnotations(module, shrinks);
    for (Function& function : module)
        if (!function.isIntrinsic())
            offerAttributes(function, shrinks);
    for (Instruction& instruction : instructionsOf(module)) {
        if (auto* call = dyn_cast<CallBase>(&instruction))
            offerAttributes(*call, shrinks);
        if (instruction.hasPoisonGeneratingFlags())
            shrinks.emplace_back([&instruction] { instruction.dropPoisonGeneratingFlags(); });
        if (isa<FPMathOperator>(instruction) && instruction.getFastMathFlags().any())
            shrinks.emplace_back([&instruction] { instruction.copyFastMathFlags(FastMathFlags()); });
        if (instruction.hasMetadataOtherThanDebugLoc())
            shrinks.emplace_back([&instruction] { instruction.dropUnknownNonDebugMetadata(); });
    }
}

void debugInformation(Module& module, bool /*keepDefined*/, Shrinks& shrinks) {
    shrinks.emplace_back([&module] { StripDebugInfo(module); });
}

} // namespace

ArrayRef<Shrinker> shrinkers() {
    static constexpr Shrinker all[] = {debugInformation,
                                       bodies,
                                       branches<true>,
                                       branches<false>,
                                       instructionsToZero,
                                       instructionsToArgument,
                                       instructionsToOperand<true>,
                                       instructionsToOperand<false>,
                                       cases,
                                       blocks,
                                       operands,
                                       arguments,
                                       annotations};
    return all;
}

void removeUnusedGlobals(Module& module) {
    for (bool removed = true; std::exchange(removed, false);)
        for (GlobalValue& global : make_early_inc_range(module.global_values())) {
            global.removeDeadConstantUsers();
            if (global.use_empty() && (global.isDeclaration() || !isa<Function>(global))) {
                global.eraseFromParent();
                removed = true;
            }
        }
}

} // namespace culprit::helper
