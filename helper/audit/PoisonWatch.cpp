#include "helper/audit/Places.h"
#include "helper/audit/Watches.h"
#include "helper/execute/Instrumenting.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/CFG.h>

#include <unistd.h>

namespace culprit::helper::auditing {

namespace {

void stopIf(std::uint64_t isUndefined, PlaceId place) {
    if (isUndefined == 0)
        return;
    arriveAt(place);
    accuse();
    _exit(EXIT_FAILURE);
}

void noteEscapeIf(std::uint64_t isPoison) {
    if (isPoison != 0)
        noteEvent(0);
}

/// Gives each scalar integer a flag that says whether it is poison. Null stands for never.
class PoisonInstrumenter {
public:
    PoisonInstrumenter(Function& function, Places& places)
        : m_function(function), m_places(places), m_builder(function.getContext()) {}

    void instrument() {
        std::vector<Instruction*> original;
        for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&m_function))
            append_range(original, make_pointer_range(*block));
        for (Instruction* instruction : original) {
            m_builder.SetInsertPoint(instruction);
            if (!isa<PHINode>(instruction))
                watch(*instruction);
            else if (instruction->getType()->isIntegerTy())
                m_flags[instruction] = m_builder.CreatePHI(m_builder.getInt1Ty(), 0);
        }
        for (Instruction* instruction : original)
            if (auto* phi = dyn_cast<PHINode>(instruction); phi && m_flags.contains(phi))
                for (const auto [value, block] : zip(phi->incoming_values(), phi->blocks()))
                    cast<PHINode>(m_flags[phi])->addIncoming(orFalse(m_flags.lookup(value)), block);
    }

private:
    Value* orFalse(Value* flag) { return flag ? flag : m_builder.getFalse(); }
    Value* either(Value* left, Value* right) {
        return left && right ? m_builder.CreateOr(left, right) : left ? left : right;
    }
    Value* widened(Value* flag) { return m_builder.CreateZExt(flag, m_builder.getInt64Ty()); }

    void watch(Instruction& instruction) {
        if (isa<FreezeInst>(instruction))
            return;
        const bool isInteger = instruction.getType()->isIntegerTy();
        Value* undefined = isInteger && instruction.isIntDivRem()
                               ? m_builder.CreateIsNull(instruction.getOperand(1))
                               : nullptr;
        Value* poison = isInteger ? breaksItsFlags(instruction) : nullptr;
        Value* escapes = nullptr;
        for (const Use& operand : instruction.operands()) {
            Value* flag = m_flags.lookup(operand);
            if (mustNotBePoison(operand))
                undefined = either(undefined, flag);
            else if (isInteger && propagatesPoison(operand))
                poison = either(poison, flag);
            else if (!isInteger || !isa<SelectInst>(instruction))
                escapes = either(escapes, flag);
        }
        if (auto* select = dyn_cast<SelectInst>(&instruction); select && isInteger)
            poison = either(poison, m_builder.CreateSelect(select->getCondition(),
                                                           orFalse(m_flags.lookup(select->getTrueValue())),
                                                           orFalse(m_flags.lookup(select->getFalseValue()))));
        if (undefined)
            callHook(m_builder, stopIf, {widened(undefined), m_builder.getInt64(m_places.add(instruction))});
        if (escapes)
            callHook(m_builder, noteEscapeIf, {widened(escapes)});
        if (poison)
            m_flags[&instruction] = poison;
    }

    static bool mustNotBePoison(const Use& operand) {
        const auto& user = *cast<Instruction>(operand.getUser());
        if (const auto* call = dyn_cast<CallBase>(&user))
            return call->isArgOperand(&operand) && call->isPassingUndefUB(call->getArgOperandNo(&operand));
        if (isa<ReturnInst>(user))
            return user.getFunction()->hasRetAttribute(Attribute::NoUndef);
        return user.isTerminator() || (user.isIntDivRem() && operand.getOperandNo() == 1);
    }

    /// Whether the operation gives another result in a type that is wide enough for any.
    Value* wraps(Instruction& operation, bool isSigned) {
        Type* type = operation.getType();
        const auto extended = [&](Value* value) {
            return m_builder.CreateIntCast(value, m_builder.getIntNTy(2 * type->getIntegerBitWidth()),
                                           isSigned);
        };
        const auto opcode = cast<BinaryOperator>(operation).getOpcode();
        Value* left = operation.getOperand(0);
        Value* right = operation.getOperand(1);
        return m_builder.CreateICmpNE(m_builder.CreateBinOp(opcode, extended(left), extended(right)),
                                      extended(m_builder.CreateBinOp(opcode, left, right)));
    }

    Value* breaksItsFlags(Instruction& operation) {
        constexpr unsigned widest = 64;
        const unsigned width = operation.getType()->getIntegerBitWidth();
        Value* broken = nullptr;
        if (operation.isShift())
            broken = m_builder.CreateICmpUGE(operation.getOperand(1),
                                             ConstantInt::get(operation.getType(), width));
        if (isa<OverflowingBinaryOperator>(operation) && isa<BinaryOperator>(operation) && width <= widest) {
            if (operation.hasNoSignedWrap())
                broken = either(broken, wraps(operation, true));
            if (operation.hasNoUnsignedWrap())
                broken = either(broken, wraps(operation, false));
        }
        if (const auto* bits = dyn_cast<PossiblyDisjointInst>(&operation); bits && bits->isDisjoint())
            broken = m_builder.CreateIsNotNull(
                m_builder.CreateAnd(operation.getOperand(0), operation.getOperand(1)));
        if (isa<PossiblyNonNegInst>(operation) && operation.hasNonNeg())
            broken = m_builder.CreateIsNeg(operation.getOperand(0));
        return broken;
    }

    Function& m_function;
    Places& m_places;
    IRBuilder<> m_builder;
    DenseMap<const Value*, Value*> m_flags;
};

} // namespace

void watchPoison(Module& module, Places& places) {
    for (Function& function : module)
        if (!function.isDeclaration())
            PoisonInstrumenter(function, places).instrument();
}

} // namespace culprit::helper::auditing
