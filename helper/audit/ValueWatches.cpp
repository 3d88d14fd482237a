#include "helper/audit/Journal.h"
#include "helper/audit/Watches.h"
#include "helper/execute/Instrumenting.h"

#include <llvm/Analysis/ValueTracking.h>

namespace culprit::helper::auditing {

namespace {

using Watched = std::vector<std::pair<Value*, Instruction*>>;

/// Emits each value just before its instruction. Of a wide one, the low bits will do.
void emitEvents(const Watched& watched) {
    for (auto [value, before] : watched) {
        Type* type = value->getType();
        if (!type->isIntOrPtrTy() && !type->isFloatingPointTy())
            continue;
        IRBuilder<> builder(before);
        if (type->isPointerTy())
            value = builder.CreatePtrToInt(value, builder.getInt64Ty());
        else if (type->isFloatingPointTy())
            value = builder.CreateBitCast(value, builder.getIntNTy(type->getScalarSizeInBits()));
        callHook(builder, noteEvent, {builder.CreateZExtOrTrunc(value, builder.getInt64Ty())});
    }
}

/// Bit-fields and padded structures pass through these with bits that nobody has set.
bool onlyMovesBits(const Instruction& instruction) {
    return instruction.isBitwiseLogicOp() || instruction.isShift() ||
           isa<CastInst, PHINode, ExtractValueInst, ExtractElementInst, FreezeInst>(instruction);
}

bool isRealUse(const Use& use) {
    const auto& user = *cast<Instruction>(use.getUser());
    if (const auto* call = dyn_cast<CallBase>(&user))
        return call->isCallee(&use) ||
               (call->isArgOperand(&use) &&
                (isa<IntrinsicInst>(call) || call->paramHasAttr(use.getOperandNo(), Attribute::NoUndef)));
    if (isa<ReturnInst>(user))
        return user.getFunction()->hasRetAttribute(Attribute::NoUndef) ||
               user.getFunction()->getName() == "main";
    if (isa<StoreInst>(user))
        return use.getOperandNo() == StoreInst::getPointerOperandIndex();
    if (isa<SelectInst>(user))
        return use.getOperandNo() == 0;
    return !onlyMovesBits(user) &&
           (isa<BinaryOperator, UnaryOperator, CmpInst, GetElementPtrInst, LoadInst>(user) ||
            (user.isTerminator() && !isa<ResumeInst>(user)));
}

bool printsAddress(const CallBase& call) {
    return call.getCalledOperand()->getName() == "_ZNSolsEPKv" ||
           (call.getFunctionType()->isVarArg() && any_of(call.args(), [](const Value* argument) {
                StringRef text;
                return getConstantStringInfo(argument, text) && text.contains("%p");
            }));
}

constexpr auto isAddress = IsaPred<PtrToIntOperator>;

} // namespace

void watchUses(Module& module) {
    Watched watched;
    for (Instruction& instruction : instructionsOf(module)) {
        for (const Use& use : instruction.operands()) {
            const auto* source = dyn_cast<Instruction>(use.get());
            if (source && (isa<LoadInst, CallBase>(source) || onlyMovesBits(*source)) && isRealUse(use) &&
                !(isa<ReturnInst>(instruction) && instruction.getParent()->getTerminatingMustTailCall()))
                watched.emplace_back(use.get(), &instruction);
        }
        // What the C library reads shows only in its answers, such as the length that `printf` returns.
        const auto* call = dyn_cast<CallInst>(&instruction);
        if (call && call->getType()->isIntegerTy(32) && call->getFunctionType()->isVarArg() &&
            call->getCalledFunction() && call->getCalledFunction()->isDeclaration())
            watched.emplace_back(&instruction, instruction.getNextNode());
    }
    emitEvents(watched);
}

void watchAddresses(Module& module) {
    Watched watched;
    for (Instruction& instruction : instructionsOf(module)) {
        const auto* call = dyn_cast<CallBase>(&instruction);
        const bool usesAddress = any_of(instruction.operand_values(), isAddress);
        const bool comparesPointers =
            isa<ICmpInst>(instruction) && instruction.getOperand(0)->getType()->isPointerTy();
        const bool feedsPhi = isAddress(&instruction) && any_of(instruction.users(), IsaPred<PHINode>);
        if (comparesPointers || feedsPhi || (usesAddress && isa<BinaryOperator, ICmpInst>(instruction)))
            watched.emplace_back(&instruction, instruction.getNextNode());
        else if (!isa<PHINode>(instruction))
            for (Value* operand : instruction.operand_values())
                if (isAddress(operand) || (call && printsAddress(*call) && operand->getType()->isPointerTy()))
                    watched.emplace_back(operand, &instruction);
    }
    emitEvents(watched);
}

} // namespace culprit::helper::auditing
