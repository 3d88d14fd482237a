#include "interpreter/NumberGenerator.h"

#include <llvm/IR/ConstantRange.h>

namespace culprit::interpreter {

namespace {

APInt number(unsigned width, std::int64_t value) {
    return APInt(64, value).sextOrTrunc(width);
}

APInt boundary(unsigned width, SeededRandom& random) {
    const APInt zero = APInt::getZero(width), lowest = APInt::getSignedMinValue(width);
    return random.pick(std::array{zero, zero, zero + 1, ~zero, ~zero, lowest, lowest, ~lowest});
}

APInt neighbour(const APInt& value, SeededRandom& random) {
    const unsigned width = value.getBitWidth();
    switch (random.below(12)) {
    case 0:
    case 1:
        return value + 1;
    case 2:
    case 3:
        return value - 1;
    case 4:
        return -value;
    case 5:
        return ~value;
    case 6:
        return value ^ APInt::getOneBitSet(width, random.below(width));
    default:
        return value;
    }
}

/// A value that takes an operation on `b` to the result `a`, or to the edge of overflow.
APInt combination(const APInt& a, const APInt& b, SeededRandom& random) {
    const auto amount = static_cast<unsigned>(b.urem(a.getBitWidth()));
    switch (random.below(8)) {
    case 0:
        return a + b;
    case 1:
        return a ^ b;
    case 2:
        return a * b;
    case 3:
        return b.isZero() ? a : random.oneIn(2) ? a.sdiv(b) : a.udiv(b);
    case 4:
        return a.shl(amount);
    case 5:
        return random.oneIn(2) ? a.ashr(amount) : a.lshr(amount);
    default:
        return a - b;
    }
}

APFloat specialReal(const fltSemantics& format, SeededRandom& random) {
    switch (random.below(12)) {
    case 0:
    case 1:
    case 2:
        return APFloat::getZero(format);
    case 3:
    case 4:
        return APFloat::getInf(format);
    case 5:
    case 6:
        return APFloat::getQNaN(format);
    case 7:
        return random.oneIn(2) ? APFloat::getSNaN(format) : APFloat::getQNaN(format);
    case 8:
        return APFloat::getSmallest(format);
    case 9:
        return APFloat::getSmallestNormalized(format);
    case 10:
        return APFloat::getLargest(format);
    default:
        return {format, 1};
    }
}

} // namespace

NumberGenerator::NumberGenerator(ArrayRef<const Function*> functions) {
    for (const Function* function : functions) {
        collect(function->getAttributes());
        for (const Instruction& instruction : instructions(function)) {
            for (const llvm::Value* operand : instruction.operand_values())
                collect(*operand);
            if (const auto* call = dyn_cast<CallBase>(&instruction))
                collect(call->getAttributes());
            if (const MDNode* range = instruction.getMetadata(LLVMContext::MD_range))
                for (const MDOperand& bound : range->operands())
                    collect(*mdconst::extract<Constant>(bound));
        }
    }
}

void NumberGenerator::collect(const llvm::Value& value) {
    if (const auto* integer = dyn_cast<ConstantInt>(&value)) {
        m_integers.insert(integer->getValue());
    } else if (const auto* constant = dyn_cast<ConstantFP>(&value)) {
        if (!value.getType()->getScalarType()->isPPC_FP128Ty())
            m_reals.push_back(constant->getValue());
    } else if (isa<ConstantAggregate, ConstantDataSequential>(value)) {
        for (unsigned index = 0; const Constant* element = cast<Constant>(value).getAggregateElement(index);
             ++index)
            collect(*element);
    } else if (const auto* expression = dyn_cast<ConstantExpr>(&value)) {
        for (const llvm::Value* operand : expression->operand_values())
            collect(*operand);
    }
}

void NumberGenerator::collect(const AttributeList& attributes) {
    for (const AttributeSet& set : attributes)
        if (const Attribute range = set.getAttribute(Attribute::Range); range.isValid()) {
            m_integers.insert(range.getRange().getLower());
            m_integers.insert(range.getRange().getUpper());
        }
}

APInt NumberGenerator::any(const InputScalar& kind, ArrayRef<InputScalar> others,
                           SeededRandom& random) const {
    return kind.format ? real(*kind.format, others, random).bitcastToAPInt()
                       : integer(kind.bits.getBitWidth(), others, random);
}

std::vector<APInt> NumberGenerator::boundaries(const InputScalar& kind) {
    const unsigned width = kind.bits.getBitWidth();
    if (!kind.format)
        return {APInt::getZero(width), APInt(width, 1), APInt::getAllOnes(width),
                APInt::getSignedMinValue(width), APInt::getSignedMaxValue(width)};
    std::vector<APInt> values{APFloat::getQNaN(*kind.format).bitcastToAPInt()};
    for (const APFloat& value :
         {APFloat::getZero(*kind.format), APFloat::getInf(*kind.format), APFloat(*kind.format, 1)})
        append_values(values, value.bitcastToAPInt(), (-value).bitcastToAPInt());
    return values;
}

APInt NumberGenerator::small(const InputScalar& kind, SeededRandom& random) {
    const unsigned magnitude = random.below(random.oneIn(4) ? 70 : random.oneIn(2) ? 18 : 5);
    const std::int64_t value = random.oneIn(10) ? -std::int64_t{magnitude} : magnitude;
    return kind.format ? inFormat(APFloat(static_cast<double>(value)), *kind.format).bitcastToAPInt()
                       : number(kind.bits.getBitWidth(), value);
}

APInt NumberGenerator::landmark(unsigned width, ArrayRef<InputScalar> others, SeededRandom& random) const {
    const auto resized = [&](const APInt& value) {
        return random.oneIn(2) ? value.sextOrTrunc(width) : value.zextOrTrunc(width);
    };
    const unsigned source = random.below(8);
    if (source < 2 && !others.empty())
        if (const InputScalar& other = random.pick(others); !other.isPointer)
            return resized(other.bits);
    if (source < 6 && !m_integers.empty())
        return resized(m_integers[random.below(m_integers.size())]);
    return boundary(width, random);
}

APInt NumberGenerator::integer(unsigned width, ArrayRef<InputScalar> others, SeededRandom& random) const {
    if (width <= 3)
        return random.bits(width);
    const unsigned kind = random.below(16);
    if (kind < 3)
        return boundary(width, random);
    if (kind < 5)
        return number(width, std::int64_t{random.below(14)} - 4);
    if (kind < 10)
        return neighbour(landmark(width, others, random), random);
    if (kind < 12) {
        const APInt first = landmark(width, others, random);
        return neighbour(combination(first, landmark(width, others, random), random), random);
    }
    if (kind < 13) {
        constexpr unsigned typeEdges[] = {7, 8, 15, 16, 31, 32, 63, 64};
        const unsigned bit = random.oneIn(2) ? random.pick(typeEdges) % width : random.below(width);
        return neighbour(APInt::getOneBitSet(width, bit), random);
    }
    if (kind < 14)
        return number(width, random.below(width + 2));
    const APInt noise = random.bits(width);
    return kind < 15 ? noise : noise.ashr(random.below(width));
}

APFloat NumberGenerator::real(const fltSemantics& format, ArrayRef<InputScalar> others,
                              SeededRandom& random) const {
    const unsigned kind = random.below(16);
    APFloat value = specialReal(format, random);
    bool mayNegate = true;
    if (kind < 3 && !m_reals.empty()) {
        value = inFormat(random.pick(m_reals), format);
        if (random.oneIn(4))
            value = value * inFormat(random.pick(m_reals), format);
        mayNegate = random.oneIn(2);
    } else if (kind == 3 && !others.empty()) {
        if (const InputScalar& other = random.pick(others); other.format)
            value = inFormat(APFloat(*other.format, other.bits), format);
    } else if (kind == 4 || kind == 5) {
        value = inFormat(APFloat(random.below(14) / 2.0), format);
    } else if (kind == 6) {
        value.convertFromAPInt(integer(random.oneIn(2) ? 32 : 64, {}, random), true,
                               APFloat::rmNearestTiesToEven);
    } else if (kind == 7) {
        value = inFormat(APFloat(APFloat::IEEEsingle(), random.bits(32)), format);
    } else if (kind == 8) {
        value = inFormat(APFloat(static_cast<double>(random.next()) * 0x1p-61), format);
    }
    if (random.oneIn(kind < 4 ? 3 : 12) && !value.isNaN())
        value.next(random.oneIn(2));
    return mayNegate && random.oneIn(2) ? -value : value;
}

} // namespace culprit::interpreter
