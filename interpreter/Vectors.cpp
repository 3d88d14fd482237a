// The Evaluator's operations in which a lane of the result depends on more than the same lane of the
// operands.
#include "interpreter/Evaluator.h"

namespace culprit::interpreter {

namespace {

Value withOverflow(const WithOverflowInst& call, const Value& left, const Value& right, Choices& choices) {
    const Operation plain{.opcode = call.getBinaryOp(), .resultWidth = left[0].width()};
    Operation checked = plain;
    (call.isSigned() ? checked.nsw : checked.nuw) = true;
    Value results, overflows;
    for (std::size_t index = 0; index < left.size(); ++index) {
        const Value operands = choices.settled({left[index], right[index]});
        results.push_back(integerLane(plain, operands));
        if (results.back().isPoison())
            overflows.push_back(Scalar::poison(1));
        else if (operands[0].isOpen() || operands[1].isOpen())
            overflows.push_back(Scalar::unknown(1, openState(operands)));
        else
            overflows.push_back(Scalar::boolean(integerLane(checked, operands).isPoison()));
    }
    results.append(overflows);
    return results;
}

Value splitExponent(const Value& numbers, const fltSemantics& format, const Shape& result, Choices& choices) {
    Value value = result.poison();
    for (const auto& [index, number] : enumerate(choices.settled(numbers))) {
        if (number.isPoison())
            continue;
        Scalar& exponent = value[numbers.size() + index];
        int power = 0;
        const APFloat fraction = frexp({format, number.bits}, power, RoundingMode::NearestTiesToEven);
        const bool specified = choices.isTarget() || (!number.isOpen() && fraction.isFinite());
        value[index] =
            specified ? Scalar::of(fraction.bitcastToAPInt()) : Scalar::unknown(number.width(), State::Undef);
        exponent =
            specified ? Scalar::of(exponent.width(), power) : Scalar::unknown(exponent.width(), State::Undef);
    }
    return value;
}

const Scalar& laneOfPair(Arguments arguments, std::size_t index) {
    const std::size_t count = arguments[0]->size();
    return (*arguments[index / count])[index % count];
}

Value activeLanes(const Shape& result, const Scalar& base, const Scalar& count) {
    if (!base.isExact() || !count.isExact())
        return result.poison();
    const unsigned width = base.width() + 32;
    return result.generate([&](std::size_t index) {
        return Scalar::boolean((base.bits.zext(width) + index).ult(count.bits.zext(width)));
    });
}

std::optional<Value> rearrange(const User& user, Intrinsic::ID intrinsic, const Shape& result,
                               Arguments arguments, unsigned vscale) {
    const std::size_t count = result.lanes.size();
    const auto position = [&](const Type* part) {
        return arguments.back()->front().bits.getZExtValue() * (part->isScalableTy() ? vscale : 1);
    };
    // By name, as each version has more of them.
    const StringRef name = Intrinsic::getBaseName(intrinsic);
    if (const std::size_t ways = arguments.size(); name.starts_with("llvm.vector.interleave"))
        return result.generate([&](std::size_t index) { return (*arguments[index % ways])[index / ways]; });
    if (name.starts_with("llvm.vector.deinterleave")) {
        const std::size_t ways = result.type->getStructNumElements();
        return result.generate(
            [&](std::size_t index) { return (*arguments[0])[index * ways % count + index * ways / count]; });
    }
    switch (intrinsic) {
    case Intrinsic::vector_reverse:
        return Value(reverse(*arguments[0]));
    case versions::vectorSplice:
    case versions::vectorSpliceRight: {
        const Scalar& amount = arguments[2]->front();
        const std::int64_t offset = amount.bits.getSExtValue();
        const std::size_t start = intrinsic == versions::vectorSpliceRight ? count - offset
                                  : offset < 0                             ? count + offset
                                                                           : offset;
        if (!amount.isExact() || start > count)
            return result.poison();
        return result.generate([&](std::size_t index) { return laneOfPair(arguments, start + index); });
    }
    case versions::lastActiveLane:
        for (std::size_t index = arguments[1]->size(); index-- > 0;)
            if (const Scalar& active = (*arguments[1])[index]; !active.isExact())
                unclear();
            else if (active.bits.isOne())
                return Value{(*arguments[0])[index]};
        return *arguments[2];
    case Intrinsic::vector_extract: {
        const std::size_t start = position(user.getType());
        if (start + count > arguments[0]->size())
            return result.poison();
        return Value(ArrayRef(*arguments[0]).slice(start, count));
    }
    case Intrinsic::vector_insert: {
        const std::size_t start = position(user.getOperand(1)->getType());
        if (start + arguments[1]->size() > count)
            return result.poison();
        Value value = *arguments[0];
        llvm::copy(*arguments[1], value.begin() + start);
        return value;
    }
    default:
        return std::nullopt;
    }
}

} // namespace

Value Evaluator::vectorInstruction(const User& user, const Shape& result, Arguments arguments) {
    const unsigned opcode = Operator::getOpcode(&user);
    if (opcode == Instruction::ShuffleVector) {
        const auto* instruction = dyn_cast<ShuffleVectorInst>(&user);
        const auto mask =
            instruction ? instruction->getShuffleMask() : cast<ConstantExpr>(user).getShuffleMask();
        return result.generate([&](std::size_t index) {
            const int chosen = mask[index % mask.size()];
            return chosen < 0 ? Scalar::poison(result.lanes[0].width) : laneOfPair(arguments, chosen);
        });
    }
    Scalar index = arguments.back()->front();
    m_choices.settle(index);
    if (!index.isExact() || index.bits.uge(arguments[0]->size()))
        return result.poison();
    if (opcode == Instruction::ExtractElement)
        return {(*arguments[0])[index.bits.getZExtValue()]};
    Value value = *arguments[0];
    value[index.bits.getZExtValue()] = arguments[1]->front();
    return value;
}

Value Evaluator::reduce(const Operation& step, Arguments arguments) {
    Value lanes;
    for (const Value* argument : arguments)
        lanes.append(m_choices.settled(*argument));
    Scalar total = applyFastMath(step, lanes.front(), m_choices);
    for (const Scalar& next : drop_begin(lanes))
        total = numericLane(step, {total, next}, m_choices);
    return {total};
}

std::optional<Value> Evaluator::wholeValueIntrinsic(const User& user, const Operation& operation,
                                                    const Shape& result, Arguments arguments) {
    if (StringRef name = Intrinsic::getBaseName(operation.intrinsic);
        name.consume_front("llvm.vector.reduce."))
        if (Operation step = operation; setBinaryOperation(step, name))
            return reduce(step, arguments);
    if (const auto* call = dyn_cast<WithOverflowInst>(&user))
        return withOverflow(*call, *arguments[0], *arguments[1], m_choices);
    switch (operation.intrinsic) {
    case Intrinsic::expect:
    case Intrinsic::expect_with_probability:
    case Intrinsic::ssa_copy:
    case Intrinsic::arithmetic_fence:
    case Intrinsic::threadlocal_address:
    case Intrinsic::annotation:
    case Intrinsic::ptr_annotation:
        return *arguments[0];
    case Intrinsic::vscale:
        return isUIntN(operation.resultWidth, m_shapes.vscale())
                   ? Value{Scalar::of(operation.resultWidth, m_shapes.vscale())}
                   : result.poison();
    case versions::stepVector:
        return result.generate([&](std::size_t index) {
            return isUIntN(operation.resultWidth, index) || m_choices.isTarget()
                       ? Scalar::of(operation.resultWidth, index)
                       : Scalar::poison(operation.resultWidth);
        });
    case Intrinsic::get_active_lane_mask:
        return activeLanes(result, arguments[0]->front(), arguments[1]->front());
    case versions::sineAndCosine: {
        Operation single = operation;
        single.resultFormat = operation.operandFormat;
        single.resultWidth = result.lanes[0].width;
        const std::size_t count = arguments[0]->size();
        return result.generate([&](std::size_t index) {
            setMathFunction(single, index < count ? "sin" : "cos");
            return floatLane(single, m_choices.settled({(*arguments[0])[index % count]}), m_choices);
        });
    }
    case Intrinsic::frexp:
        return splitExponent(*arguments[0], *operation.operandFormat, result, m_choices);
    default:
        return rearrange(user, operation.intrinsic, result, arguments, m_shapes.vscale());
    }
}

} // namespace culprit::interpreter
