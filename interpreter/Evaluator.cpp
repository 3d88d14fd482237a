#include "interpreter/Evaluator.h"

namespace culprit::interpreter {

namespace {

Scalar resized(const Scalar& scalar, unsigned width) {
    if (scalar.width() == width)
        return scalar;
    return integerLane(
        {.opcode = width < scalar.width() ? Instruction::Trunc : Instruction::ZExt, .resultWidth = width},
        scalar);
}

/// Whether every bit that integerLane leaves open can really have either value, whatever the others have.
bool keepsUndefExactly(const Operation& operation, Operands operands) {
    if (operation.nsw || operation.nuw || operation.exact || operation.disjoint || operation.nneg ||
        operation.sameSign)
        return false;
    switch (operation.opcode) {
    case Instruction::And:
    case Instruction::Or:
    case Instruction::Xor:
    case Instruction::Trunc:
    case Instruction::ZExt:
    case Instruction::ICmp:
        return true;
    case Instruction::Add:
    case Instruction::Sub:
        return operands[0].open.isAllOnes() || operands[1].open.isAllOnes();
    case Instruction::Shl:
    case Instruction::LShr:
        return operands[1].isExact();
    default:
        return false;
    }
}

/// Whether it adds or subtracts, and the result only ever becomes a pointer.
bool isAddressArithmetic(const User* user) {
    const unsigned opcode = Operator::getOpcode(user);
    return (opcode == Instruction::Add || opcode == Instruction::Sub) && isa<Instruction>(user) &&
           user->hasOneUse() &&
           (isa<IntToPtrInst>(user->user_back()) || isAddressArithmetic(user->user_back()));
}

} // namespace

Value Evaluator::evaluate(const User& user, const Operation& operation, const Shape& result,
                          Arguments arguments) {
    switch (operation.opcode) {
    case Instruction::ExtractElement:
    case Instruction::InsertElement:
    case Instruction::ShuffleVector:
        return vectorInstruction(user, result, arguments);
    case Instruction::ExtractValue: {
        const auto indices = cast<ExtractValueInst>(user).getIndices();
        const std::size_t first = m_shapes.firstLane(user.getOperand(0)->getType(), indices);
        return Value(ArrayRef(*arguments[0]).slice(first, result.lanes.size()));
    }
    case Instruction::InsertValue: {
        const auto indices = cast<InsertValueInst>(user).getIndices();
        Value value = *arguments[0];
        llvm::copy(*arguments[1], value.begin() + m_shapes.firstLane(user.getType(), indices));
        return value;
    }
    case Instruction::BitCast:
        return regroup(*arguments[0], result.lanes.size(), result.lanes[0].width,
                       m_shapes.layout().isBigEndian());
    default:
        break;
    }
    if (operation.intrinsic)
        if (auto value = wholeValueIntrinsic(user, operation, result, arguments))
            return std::move(*value);
    if (arguments.empty())
        unsupported(operation);
    return lanewise(user, operation, result, arguments);
}

Value Evaluator::lanewise(const User& user, const Operation& operation, const Shape& result,
                          Arguments arguments) {
    // These pass an operand on as it is, undef included.
    const bool forwards = operation.opcode == Instruction::Select || operation.opcode == Instruction::Freeze;
    Value value;
    SmallVector<Scalar, 4> operands;
    for (std::size_t index = 0; index < result.lanes.size(); ++index) {
        operands.clear();
        for (const Value* argument : arguments)
            operands.push_back((*argument)[argument->size() == 1 ? 0 : index]);
        if (!m_choices.spreadsUndef() || !keepsUndefExactly(operation, operands))
            for (Scalar& operand : MutableArrayRef(operands).take_front(forwards ? 1 : operands.size()))
                if (operand.state == State::Undef)
                    m_choices.settle(operand);
        value.push_back(lane(user, operation, result.lanes[index], operands));
    }
    return value;
}

Scalar Evaluator::lane(const User& user, const Operation& operation, const Lane& result, Operands operands) {
    switch (operation.opcode) {
    case Instruction::Select:
        return applyFastMath(operation, select(operands[0], operands[1], operands[2]), m_choices);
    case Instruction::Freeze:
        return m_choices.freeze(operands[0]);
    case Instruction::GetElementPtr:
        return elementPointer(cast<GEPOperator>(user), operands);
    case Instruction::PtrToInt:
        return resized(addressOf(operands[0]), result.width);
    case Instruction::IntToPtr:
        return pointerTo(resized(operands[0], result.width));
    case Instruction::AddrSpaceCast:
        if (operands[0].width() != result.width || !isa<Instruction>(user))
            unsupported(operation);
        m_choices.guess(Message::tr("the instruction %1").arg("addrspacecast"));
        return operands[0];
    case Instruction::ICmp:
        if (user.getOperand(0)->getType()->isPtrOrPtrVectorTy())
            return comparePointers(operation, operands[0], operands[1]);
        break;
    case Instruction::Add:
    case Instruction::Sub: {
        // An unknown address plus a known distance still leads to the same object.
        const bool adds = operation.opcode == Instruction::Add;
        const bool swapped = adds && operands[0].isExact();
        const Scalar &address = operands[swapped ? 1 : 0], &distance = operands[swapped ? 0 : 1];
        if (address.state != State::Defined || !hasUnknownAddress(address) || !distance.isExact() ||
            !isAddressArithmetic(&user))
            break;
        Scalar sum = integerLane(operation, operands);
        if (!sum.isPoison()) {
            sum.bits = adds ? address.bits + distance.bits : address.bits - distance.bits;
            sum.origin = address.origin;
        }
        return sum;
    }
    default:
        break;
    }
    if (operation.intrinsic == Intrinsic::ptrmask)
        return maskPointer(operands[0], operands[1]);
    return numericLane(operation, operands, m_choices);
}

Scalar Evaluator::select(const Scalar& condition, const Scalar& ifTrue, const Scalar& ifFalse) {
    if (condition.isExact())
        return condition.bits.isOne() ? ifTrue : ifFalse;
    if (condition.isPoison() || ifTrue.isPoison() || ifFalse.isPoison())
        return Scalar::poison(ifTrue.width());
    if (condition.state == State::Defined && m_choices.isSource() && m_choices.made() < 4)
        return m_choices.pick(2) == 0 ? ifTrue : ifFalse;
    if (ifTrue.origin.object != ifFalse.origin.object || hasUnknownAddress(ifTrue))
        return Scalar::unknown(ifTrue.width(), openState({condition, ifTrue, ifFalse}));
    const APInt open = ifTrue.open | ifFalse.open | (ifTrue.bits ^ ifFalse.bits);
    if (open.isZero())
        return ifTrue;
    // No open bit is set, so that a number or a NaN is never taken for some NaN.
    return Scalar::partly(ifTrue.bits & ~open, open, openState({condition, ifTrue, ifFalse}));
}

} // namespace culprit::interpreter
