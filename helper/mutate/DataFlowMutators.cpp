#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"
#include "helper/mutate/StableText.h"

#include <llvm/Transforms/Utils/Local.h>

namespace culprit::helper {

namespace {

/// Zero, and a value that few rewrites treat specially. Pointers get none: null would only make the code
/// undefined.
SmallVector<Constant*, 2> plainConstants(Type* type) {
    if (type->isIntOrIntVectorTy())
        return {Constant::getNullValue(type),
                ConstantInt::get(type, APInt(8, 5).zextOrTrunc(type->getScalarSizeInBits()))};
    if (type->isFPOrFPVectorTy())
        return {Constant::getNullValue(type), ConstantFP::get(type, 5.0)};
    return {};
}

/// Replaces the instruction, and deletes the code that served only it. Returns words for what went.
Message cutOut(Instruction& instruction, Value& replacement) {
    const Message removed = Message::verbatim(code(instruction));
    const Function& function = *instruction.getFunction();
    SmallVector<WeakTrackingVH> operands(instruction.operand_values());
    instruction.replaceAllUsesWith(&replacement);
    instruction.eraseFromParent();
    const unsigned size = function.getInstructionCount();
    erase_if(operands, [](Value* operand) { return !isa_and_present<Instruction>(operand); });
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(operands);
    return function.getInstructionCount() < size
               ? Message::tr("%1 and the code that only fed it").arg(removed)
               : removed;
}

bool uses(const Instruction& user, const Instruction& value) {
    return is_contained(user.operand_values(), &value);
}

void offerMove(Instruction& instruction, Instruction& before, Edits& edits) {
    if (&before == &instruction || &before == instruction.getNextNode())
        return;
    edits.offer([&] {
        Message description = Message::tr("with %1 moved before %2").arg(code(instruction), code(before));
        unpinNumber(instruction);
        instruction.moveBefore(&before);
        return description;
    });
}

} // namespace

void useOtherValue(Instruction& instruction, Edits& edits) {
    constexpr std::size_t mostValues = 4;
    for (Use& operand : instruction.operands()) {
        if (!takesAnyValue(operand))
            continue;
        const auto suits = [&](const Value& value) {
            return value.getType() == operand->getType() && &value != operand.get();
        };
        SmallVector<Value*> values = valuesBefore(pointOfUse(operand), mostValues, suits);
        if (isa<GlobalVariable>(operand))
            for (GlobalVariable& global : instruction.getModule()->globals())
                if (values.size() < 2 * mostValues && suits(global))
                    values.push_back(&global);
        for (Value* value : values)
            edits.rewrite(instruction, [&operand, value] { operand.set(value); });
    }
}

void useConstant(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands())
        if (!isa<Constant>(operand) && takesAnyValue(operand))
            for (Constant* constant : plainConstants(operand->getType()))
                edits.rewrite(instruction, [&operand, constant] { operand.set(constant); });
}

void useArgument(Instruction& instruction, Edits& edits) {
    if (!signatureIsFree(*instruction.getFunction()))
        return;
    for (Use& operand : instruction.operands())
        if (takesAnyValue(operand) && !(isa<Argument>(operand) && operand->hasOneUse()))
            edits.offer([&] {
                Message description =
                    Message::tr("with a new argument instead of %1 as operand %2 of %3")
                        .arg(nameOf(*operand), operand.getOperandNo() + 1, code(instruction));
                operand.set(addArgument(*instruction.getFunction(), operand->getType()));
                return description;
            });
}

void cutComputation(Instruction& instruction, Edits& edits) {
    Type* type = instruction.getType();
    if (instruction.use_empty() || !isData(type) || instruction.isTerminator() || instruction.isEHPad())
        return;
    if (signatureIsFree(*instruction.getFunction()))
        edits.offer([&instruction, type] {
            return Message::tr("with a new argument instead of %1")
                .arg(cutOut(instruction, *addArgument(*instruction.getFunction(), type)));
        });
    else
        for (Constant* constant : plainConstants(type))
            edits.offer([&instruction, constant] {
                return Message::tr("with %1 instead of %2")
                    .arg(nameOf(*constant), cutOut(instruction, *constant));
            });
}

void deleteInstruction(Instruction& instruction, Edits& edits) {
    if (instruction.use_empty() && !instruction.isTerminator() && !instruction.isEHPad())
        edits.offer([&] {
            Message description = Message::tr("without %1").arg(code(instruction));
            instruction.eraseFromParent();
            return description;
        });
}

void bypassInstruction(Instruction& instruction, Edits& edits) {
    if (instruction.use_empty() || instruction.isTerminator() || instruction.isEHPad())
        return;
    for (Use& operand : instruction.operands())
        if (operand->getType() == instruction.getType() && operand.get() != &instruction &&
            isEditable(operand))
            edits.offer([&instruction, value = operand.get()] {
                const std::string name = nameOf(*value);
                return Message::tr("with %1 instead of %2").arg(name, cutOut(instruction, *value));
            });
}

void addUse(Instruction& instruction, Edits& edits) {
    if (!isData(instruction.getType()) || instruction.isTerminator())
        return;
    if (const auto point = instruction.getInsertionPointAfterDef())
        edits.offer([&instruction, point] {
            IRBuilder<> builder(&**point);
            keepAlive(builder, instruction);
            return Message::tr("with one more use of %1").arg(code(instruction));
        });
}

void freezeOperand(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands())
        if (takesAnyValue(operand) && !isa<ConstantInt, ConstantFP, FreezeInst>(operand))
            edits.offer([&] {
                Message description =
                    Message::tr("with %1 frozen as operand %2 of %3")
                        .arg(nameOf(*operand), operand.getOperandNo() + 1, code(instruction));
                operand.set(IRBuilder<>(&pointOfUse(operand)).CreateFreeze(operand, "frozen"));
                return description;
            });
}

void moveInstruction(Instruction& instruction, Edits& edits) {
    if (!isOrdinary(instruction))
        return;
    Instruction* earliest = &instruction;
    while (earliest->getPrevNode() && isOrdinary(*earliest->getPrevNode()) &&
           !uses(instruction, *earliest->getPrevNode()))
        earliest = earliest->getPrevNode();
    Instruction* latest = instruction.getNextNode();
    while (!latest->isTerminator() && !uses(*latest, instruction))
        latest = latest->getNextNode();
    offerMove(instruction, *earliest, edits);
    offerMove(instruction, *latest, edits);
    if (earliest != &instruction && earliest != instruction.getPrevNode())
        offerMove(instruction, *instruction.getPrevNode(), edits);
    if (BasicBlock* predecessor = instruction.getParent()->getUniquePredecessor();
        predecessor && !earliest->getPrevNode())
        offerMove(instruction, *predecessor->getTerminator(), edits);
}

} // namespace culprit::helper
