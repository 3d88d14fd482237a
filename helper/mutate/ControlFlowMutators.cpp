#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"

#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace culprit::helper {

namespace {

bool canSplitBefore(const Instruction& instruction) {
    return isOrdinary(instruction) || isa<BranchInst, SwitchInst, ReturnInst>(instruction);
}

/// A block split in two, with a new one in between. The head and the middle still lack their terminators.
struct Detour {
    BasicBlock* head;
    BasicBlock* middle;
    BasicBlock* rest;
};

Detour splitBefore(Instruction& instruction, StringRef name) {
    BasicBlock* head = instruction.getParent();
    BasicBlock* rest = head->splitBasicBlock(&instruction, "rest");
    head->getTerminator()->eraseFromParent();
    return {head, BasicBlock::Create(head->getContext(), name, head->getParent(), rest), rest};
}

/// Tests `subject`, or else a new global, which is zero when the program runs.
Value* isNonZero(IRBuilderBase& builder, Value* subject) {
    Type* type = builder.getInt32Ty();
    if (!subject)
        subject =
            builder.CreateLoad(type, addGlobal(*builder.GetInsertBlock()->getModule(), type, "flag"), "flag");
    return builder.CreateIsNotNull(subject, "nonzero");
}

bool dropUnreachable(Function& function) {
    return EliminateUnreachableBlocks(function, nullptr, /*KeepOneInputPHIs=*/true);
}

/// Gives the target's phis a value for a new edge, to be made after this.
void expectEdge(BasicBlock& from, BasicBlock& target) {
    for (PHINode& phi : target.phis()) {
        const auto near = valuesBefore(*from.getTerminator(), 1,
                                       [&](const Value& value) { return value.getType() == phi.getType(); });
        // Some of a target's own types have no zero.
        Value* fallback =
            isData(phi.getType()) ? Constant::getNullValue(phi.getType()) : PoisonValue::get(phi.getType());
        phi.addIncoming(phi.getBasicBlockIndex(&from) >= 0 ? phi.getIncomingValueForBlock(&from)
                        : near.empty()                     ? fallback
                                                           : near.front(),
                        &from);
    }
}

auto branchTargets(Function& function) {
    return make_filter_range(drop_begin(function), [](const BasicBlock& block) { return !block.isEHPad(); });
}

} // namespace

void swapSuccessors(Instruction& instruction, Edits& edits) {
    if (auto* branch = dyn_cast<BranchInst>(&instruction); branch && branch->isConditional())
        edits.rewrite(instruction, [branch] { branch->swapSuccessors(); });
}

void fixBranch(Instruction& instruction, Edits& edits) {
    if (!isa<BranchInst, SwitchInst, IndirectBrInst>(instruction) || instruction.getNumOperands() == 1)
        return;
    for (const unsigned kept : seq(instruction.getNumSuccessors()))
        edits.offer([&instruction, kept] {
            BasicBlock* block = instruction.getParent();
            BasicBlock* target = instruction.getSuccessor(kept);
            const Message description =
                Message::tr("with %1 always going to %2").arg(code(instruction), nameOf(*target));
            for (const unsigned edge : seq(instruction.getNumSuccessors()))
                if (edge != kept)
                    instruction.getSuccessor(edge)->removePredecessor(block, /*KeepOneInputPHIs=*/true);
            ReplaceInstWithInst(&instruction, BranchInst::Create(target));
            return dropUnreachable(*block->getParent())
                       ? Message::tr("%1 and unreachable blocks removed").arg(description)
                       : description;
        });
}

void removeUnreachable(Function& function, Edits& edits) {
    if (!function.isDeclaration())
        edits.offer([&function] {
            return dropUnreachable(function)
                       ? Message::tr("without the unreachable blocks of %1").arg(nameOf(function))
                       : Message();
        });
}

void removeCase(Instruction& instruction, Edits& edits) {
    auto* choice = dyn_cast<SwitchInst>(&instruction);
    if (!choice)
        return;
    for (const unsigned index : seq(choice->getNumCases()))
        edits.offer([choice, index] {
            const auto removed = std::next(choice->case_begin(), index);
            Message description = Message::tr("without case %1 of the switch on %2")
                                      .arg(nameOf(*removed->getCaseValue()), nameOf(*choice->getCondition()));
            removed->getCaseSuccessor()->removePredecessor(choice->getParent());
            // The last case fills the gap, so the removed one goes there first to keep the others in order.
            for (auto place = removed; std::next(place) != choice->case_end(); ++place) {
                place->setValue(std::next(place)->getCaseValue());
                place->setSuccessor(std::next(place)->getCaseSuccessor());
            }
            choice->removeCase(std::prev(choice->case_end()));
            choice->setMetadata(LLVMContext::MD_prof, nullptr);
            return description;
        });
}

void insertBranch(Instruction& instruction, Edits& edits) {
    if (!canSplitBefore(instruction))
        return;
    auto subjects =
        valuesBefore(instruction, 1, [](const Value& value) { return value.getType()->isIntOrPtrTy(); });
    subjects.push_back(nullptr);
    for (Value* subject : subjects)
        edits.offer([&instruction, subject] {
            const auto [head, middle, rest] = splitBefore(instruction, "then");
            IRBuilder<> builder(head);
            builder.CreateCondBr(isNonZero(builder, subject), middle, rest);
            builder.SetInsertPoint(middle);
            keepAlive(builder, *builder.getInt32(1));
            builder.CreateBr(rest);
            return subject
                       ? Message::tr("with a branch on %1 before %2").arg(nameOf(*subject), code(instruction))
                       : Message::tr("with a branch on a new global before %1").arg(code(instruction));
        });
}

void insertLoop(Instruction& instruction, Edits& edits) {
    if (!canSplitBefore(instruction))
        return;
    edits.offer([&instruction] {
        constexpr unsigned rounds = 3;
        const auto [head, loop, rest] = splitBefore(instruction, "repeat");
        IRBuilder<> builder(head);
        builder.CreateBr(loop);
        builder.SetInsertPoint(loop);
        PHINode* round = builder.CreatePHI(builder.getInt32Ty(), 2, "round");
        keepAlive(builder, *round);
        Value* next = builder.CreateAdd(round, builder.getInt32(1), "round.next");
        builder.CreateCondBr(builder.CreateICmpULT(next, builder.getInt32(rounds), "again"), loop, rest);
        round->addIncoming(builder.getInt32(0), head);
        round->addIncoming(next, loop);
        return Message::tr("with a short loop before %1").arg(code(instruction));
    });
}

void insertJump(Instruction& instruction, Edits& edits) {
    if (!isOrdinary(instruction))
        return;
    edits.offer([&instruction] {
        const auto [head, middle, rest] = splitBefore(instruction, "stay");
        IRBuilder<> builder(head);
        builder.CreateCondBr(isNonZero(builder, nullptr), rest, middle);
        builder.SetInsertPoint(middle);
        instruction.moveBefore(builder.CreateBr(rest));
        if (!instruction.use_empty()) {
            PHINode* merged = PHINode::Create(instruction.getType(), 2, "merged", rest->begin());
            instruction.replaceAllUsesWith(merged);
            merged->addIncoming(&instruction, middle);
            merged->addIncoming(Constant::getNullValue(instruction.getType()), head);
        }
        return Message::tr("with a conditional jump over %1").arg(code(instruction));
    });
}

void insertCall(Instruction& instruction, Edits& edits) {
    if (!isOrdinary(instruction) || isa<CallBase>(instruction))
        return;
    edits.offer([&instruction] {
        Message description = Message::tr("with %1 moved into a function of its own").arg(code(instruction));
        Instruction* copy = instruction.clone();
        copy->dropUnknownNonDebugMetadata();
        copy->setDebugLoc({});
        copy->setMetadata(LLVMContext::MD_DIAssignID, nullptr);
        SmallVector<Use*> inputs;
        SmallVector<Value*> arguments;
        SmallVector<Type*> types;
        for (Use& operand : copy->operands())
            if (!isa<Constant>(operand)) {
                inputs.push_back(&operand);
                arguments.push_back(operand);
                types.push_back(operand->getType());
            }
        Function* callee =
            Function::Create(FunctionType::get(copy->getType(), types, /*isVarArg=*/false),
                             GlobalValue::ExternalLinkage, "outlined", *instruction.getModule());
        for (auto [input, parameter] : zip(inputs, callee->args()))
            input->set(&parameter);
        IRBuilder<> builder(BasicBlock::Create(callee->getContext(), "", callee));
        builder.Insert(copy);
        builder.CreateRet(copy->getType()->isVoidTy() ? nullptr : copy);
        ReplaceInstWithInst(&instruction, CallInst::Create(callee, arguments));
        return description;
    });
}

void redirectEdge(Instruction& instruction, Edits& edits) {
    if (!isa<BranchInst, SwitchInst>(instruction))
        return;
    for (const unsigned edge : seq(instruction.getNumSuccessors()))
        for (BasicBlock& target : branchTargets(*instruction.getFunction()))
            edits.rewrite(instruction, [&instruction, &target, edge] {
                BasicBlock& block = *instruction.getParent();
                expectEdge(block, target);
                for (PHINode& phi : make_early_inc_range(instruction.getSuccessor(edge)->phis()))
                    phi.removeIncomingValue(&block);
                instruction.setSuccessor(edge, &target);
            });
}

void addEdge(Instruction& instruction, Edits& edits) {
    auto* branch = dyn_cast<BranchInst>(&instruction);
    if (!branch)
        return;
    for (BasicBlock& target : branchTargets(*instruction.getFunction()))
        edits.offer([branch, &target] {
            IRBuilder<> builder(branch);
            const auto numbers =
                valuesBefore(*branch, 1, [](const Value& value) { return value.getType()->isIntegerTy(); });
            Value* subject = numbers.empty() ? nullptr : numbers.front();
            expectEdge(*branch->getParent(), target);
            if (branch->isUnconditional()) {
                builder.CreateCondBr(isNonZero(builder, subject), branch->getSuccessor(0), &target);
            } else {
                Value* key = subject ? builder.CreateZExtOrTrunc(subject, builder.getInt32Ty())
                                     : builder.CreateZExt(branch->getCondition(), builder.getInt32Ty());
                SwitchInst* choice = builder.CreateSwitch(key, branch->getSuccessor(1));
                choice->addCase(builder.getInt32(1), branch->getSuccessor(0));
                choice->addCase(builder.getInt32(2), &target);
            }
            branch->eraseFromParent();
            return Message::tr("with one more edge to %1").arg(nameOf(target));
        });
}

} // namespace culprit::helper
