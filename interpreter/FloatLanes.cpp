#include "interpreter/Operation.h"

#include <llvm/ADT/APSInt.h>

#include <cmath>
#include <cstring>

namespace culprit::interpreter {

namespace {

constexpr RoundingMode nearest = RoundingMode::NearestTiesToEven;

/// The host's `long double` has x87's format on x86 and is IEEE quad on the other 64-bit hosts.
const fltSemantics& hostFormat() {
    return std::numeric_limits<long double>::digits == 64 ? APFloat::x87DoubleExtended()
                                                          : APFloat::IEEEquad();
}

long double toHost(const APFloat& number) {
    long double result = 0;
    std::memcpy(&result, inFormat(number, hostFormat()).bitcastToAPInt().getRawData(), sizeof result);
    return result;
}

APFloat fromHost(long double number) {
    std::uint64_t words[2];
    std::memcpy(words, &number, sizeof words);
    return {hostFormat(), APInt(APFloat::getSizeInBits(hostFormat()), words)};
}

/// Small whole numbers, which sums and products keep exact in any order.
bool isTame(const APFloat& number) {
    const auto limit = static_cast<int>(APFloat::semanticsPrecision(number.getSemantics()) / 2);
    return number.isZero() || (number.isInteger() && ilogb(number) < limit);
}

/// One lane of a floating-point operation whose operands are not poison.
class FloatLane {
public:
    FloatLane(const Operation& operation, Operands operands, Choices& choices)
        : m_operation(operation), m_operands(operands), m_choices(choices) {}

    Scalar evaluate() {
        if (m_operation.opcode == Instruction::FNeg || is(Intrinsic::fabs) || is(Intrinsic::copysign))
            return changeSign();
        if (is(Intrinsic::is_fpclass))
            return testClass();
        if (hasUnknownOperand())
            return Instruction::isBinaryOp(m_operation.opcode) && !m_operation.fastMath.any() &&
                           (!(classes(0) & ~fcNan) || !(classes(1) & ~fcNan))
                       ? someNan()
                       : unknown();
        if (!m_operation.operandFormat)
            return fromInteger();
        if (m_operation.opcode == Instruction::FCmp)
            return compare();
        return m_operation.resultFormat ? arithmetic() : toInteger();
    }

private:
    [[nodiscard]] bool is(Intrinsic::ID intrinsic) const { return m_operation.intrinsic == intrinsic; }
    [[nodiscard]] bool isFloat(std::size_t index) const {
        return m_operation.operandFormat && (index == 0 || !(is(Intrinsic::ldexp) || is(Intrinsic::powi)));
    }
    [[nodiscard]] FPClassTest classes(std::size_t index) const {
        return floatClasses(m_operands[index], *m_operation.operandFormat);
    }

    [[nodiscard]] bool hasUnknownOperand() const {
        return any_of(seq(m_operands.size()), [&](std::size_t index) {
            return m_operands[index].isOpen() && (!isFloat(index) || (classes(index) & ~fcNan));
        });
    }

    [[nodiscard]] Scalar unknown() const {
        const bool mayBePoison = m_operation.opcode == Instruction::FPToSI ||
                                 m_operation.opcode == Instruction::FPToUI || m_operation.nneg;
        return mayBePoison ? Scalar::poison(m_operation.resultWidth)
                           : Scalar::unknown(m_operation.resultWidth, openState(m_operands));
    }

    APFloat flushed(APFloat number, DenormalMode::DenormalModeKind mode, bool mandatory) {
        if (mode == DenormalMode::Dynamic)
            mode = m_choices.dynamicDenormals();
        if (mode == DenormalMode::IEEE || !number.isDenormal())
            return number;
        if (!mandatory && (m_choices.isTarget() || m_choices.pick(2) == 1))
            return number;
        return APFloat::getZero(number.getSemantics(),
                                mode == DenormalMode::PreserveSign && number.isNegative());
    }

    APFloat operand(std::size_t index) {
        APFloat number(*m_operation.operandFormat, m_operands[index].bits);
        const bool signMatters = m_operation.opcode == Instruction::FDiv || m_operation.math;
        if (number.isZero() && signMatters && m_operation.fastMath.noSignedZeros())
            number = APFloat::getZero(number.getSemantics(), m_choices.zeroIsNegative(number.isNegative()));
        return flushed(number, m_operation.denormals.Input,
                       m_operation.opcode == Instruction::FCmp || is(Intrinsic::canonicalize));
    }

    Scalar changeSign() {
        Scalar result = m_operands[0];
        const unsigned sign = result.width() - 1;
        if (m_operation.opcode == Instruction::FNeg) {
            result.bits.flipBit(sign);
            return result;
        }
        const bool copies = is(Intrinsic::copysign);
        bool negative = copies && m_operands[1].bits[sign];
        if (copies && m_operation.fastMath.noSignedZeros() && (classes(1) & fcZero))
            negative = m_choices.zeroIsNegative(negative);
        result.bits.setBitVal(sign, negative);
        result.open.setBitVal(sign, copies && m_operands[1].open[sign]);
        return Scalar::partly(result.bits, result.open, openState(m_operands));
    }

    [[nodiscard]] Scalar testClass() const {
        const auto wanted = static_cast<FPClassTest>(m_operands[1].bits.getZExtValue());
        const bool may = classes(0) & wanted;
        return may && (classes(0) & ~wanted) ? unknown() : Scalar::boolean(may);
    }

    Scalar compare() {
        const APFloat left = operand(0);
        return Scalar::boolean(FCmpInst::compare(left, operand(1), m_operation.predicate));
    }

    Scalar fromInteger() {
        if (m_operation.opcode != Instruction::SIToFP && m_operation.opcode != Instruction::UIToFP)
            unsupported(m_operation);
        if (m_operation.nneg && m_operands[0].bits.isNegative())
            return Scalar::poison(m_operation.resultWidth);
        APFloat result(*m_operation.resultFormat);
        result.convertFromAPInt(m_operands[0].bits, m_operation.opcode == Instruction::SIToFP,
                                m_operation.rounding);
        return Scalar::of(result.bitcastToAPInt());
    }

    Scalar toInteger() {
        const bool saturates = is(Intrinsic::fptosi_sat) || is(Intrinsic::fptoui_sat);
        const bool rounds = is(Intrinsic::lround) || is(Intrinsic::llround);
        const bool roundsEven = is(Intrinsic::lrint) || is(Intrinsic::llrint);
        if (!saturates && !rounds && !roundsEven && !Instruction::isCast(m_operation.opcode))
            unsupported(m_operation);
        APSInt result(m_operation.resultWidth,
                      m_operation.opcode == Instruction::FPToUI || is(Intrinsic::fptoui_sat));
        const RoundingMode mode = rounds       ? RoundingMode::NearestTiesToAway
                                  : roundsEven ? m_operation.rounding
                                               : RoundingMode::TowardZero;
        bool exact = false;
        // Out of range, APFloat saturates and makes NaN zero.
        if (operand(0).convertToInteger(result, mode, &exact) != APFloat::opInvalidOp || saturates)
            return Scalar::of(result);
        return m_choices.isTarget() && (rounds || roundsEven) ? Scalar::of(result) : unknown();
    }

    /// Where denormal operands count as zero, LLVM takes any of them for a zero result.
    [[nodiscard]] bool readsDenormalAsZero() const {
        return m_operation.denormals.Input != DenormalMode::IEEE &&
               any_of(seq(m_operands.size()),
                      [&](std::size_t index) { return isFloat(index) && (classes(index) & fcSubnormal); });
    }

    Scalar arithmetic() {
        if (m_operation.rounding != nearest &&
            (m_operation.math || is(Intrinsic::sqrt) || is(Intrinsic::powi)))
            unclear();
        if (m_choices.isSource() && rounds() && readsDenormalAsZero())
            return unknown();
        SmallVector<APFloat, 3> inputs;
        for (std::size_t index = 0; index < m_operands.size() && isFloat(index); ++index)
            inputs.push_back(operand(index));
        APFloat result = m_operation.math        ? fromLibrary(inputs)
                         : m_operation.intrinsic ? intrinsic(inputs)
                                                 : instruction(inputs);
        if (m_choices.isSource() && rounds() && !m_choices.hasRounded() && !survivesRewriting(inputs, result))
            m_choices.noteRounding();
        if (m_choices.isSource() && mayBeRewritten()) {
            if (m_choices.hasRounded())
                return unknown();
            if (result.isZero() && m_choices.pick(2) == 1)
                result.changeSign();
        }
        if (result.isNaN())
            return someNan();
        return Scalar::of(
            flushed(result, m_operation.denormals.Output, is(Intrinsic::canonicalize)).bitcastToAPInt());
    }

    [[nodiscard]] bool rounds() const {
        return Instruction::isBinaryOp(m_operation.opcode) || m_operation.math || is(Intrinsic::fma) ||
               is(Intrinsic::fmuladd) || is(Intrinsic::sqrt) || is(Intrinsic::ldexp) || is(Intrinsic::powi);
    }

    [[nodiscard]] bool mayBeRewritten() const {
        const FastMathFlags flags = m_operation.fastMath;
        return is(Intrinsic::powi) || (rounds() && (flags.allowReassoc() || flags.allowContract() ||
                                                    flags.allowReciprocal() || flags.approxFunc()));
    }

    [[nodiscard]] bool survivesRewriting(ArrayRef<APFloat> inputs, const APFloat& result) const {
        if (m_operation.math || is(Intrinsic::sqrt) || is(Intrinsic::ldexp) ||
            (m_operation.opcode == Instruction::FDiv && !inputs[1].getExactInverse(nullptr)))
            return false;
        return isTame(result) && all_of(inputs, isTame);
    }

    Scalar someNan() {
        const fltSemantics& format = *m_operation.resultFormat;
        if (m_choices.isTarget())
            return Scalar::of(APFloat::getQNaN(format, m_choices.pick(2) == 1).bitcastToAPInt());
        bool maySignal = false;
        for (std::size_t index = 0; index < m_operands.size() && isFloat(index); ++index)
            maySignal |= (classes(index) & fcSNan) != fcNone;
        APInt open = APInt::getLowBitsSet(m_operation.resultWidth,
                                          APFloat::semanticsPrecision(format) - (maySignal ? 1 : 2));
        open.setSignBit();
        return Scalar::partly(APFloat::getQNaN(format).bitcastToAPInt(), open, openState(m_operands));
    }

    APFloat instruction(ArrayRef<APFloat> inputs) const {
        APFloat a = inputs.front();
        const auto apply = [&](APFloat::opStatus (APFloat::*operation)(const APFloat&, RoundingMode)) {
            (a.*operation)(inputs[1], m_operation.rounding);
            return a;
        };
        switch (m_operation.opcode) {
        case Instruction::FAdd:
            return apply(&APFloat::add);
        case Instruction::FSub:
            return apply(&APFloat::subtract);
        case Instruction::FMul:
            return apply(&APFloat::multiply);
        case Instruction::FDiv:
            return apply(&APFloat::divide);
        case Instruction::FRem:
            return throughHost(fmodl, inputs);
        case Instruction::FPExt:
        case Instruction::FPTrunc:
            return inFormat(a, *m_operation.resultFormat, m_operation.rounding);
        default:
            unsupported(m_operation);
        }
    }

    APFloat intrinsic(ArrayRef<APFloat> inputs) {
        APFloat a = inputs.front();
        const auto rounded = [&](RoundingMode mode) {
            a.roundToIntegral(mode);
            return a;
        };
        const auto exponent = [&] {
            return static_cast<int>(
                m_operands[1].bits.sext(m_operands[1].width() + 24).truncSSat(24).getSExtValue());
        };
        switch (m_operation.intrinsic) {
        case Intrinsic::floor:
            return rounded(RoundingMode::TowardNegative);
        case Intrinsic::ceil:
            return rounded(RoundingMode::TowardPositive);
        case Intrinsic::trunc:
            return rounded(RoundingMode::TowardZero);
        case Intrinsic::round:
            return rounded(RoundingMode::NearestTiesToAway);
        case Intrinsic::roundeven:
            return rounded(nearest);
        case Intrinsic::rint:
        case Intrinsic::nearbyint:
            return rounded(m_operation.rounding);
        case Intrinsic::canonicalize:
            return a;
        case Intrinsic::sqrt:
            // A `long double` has too few extra bits for a double to survive being rounded twice.
            if (&a.getSemantics() == &APFloat::IEEEdouble())
                return APFloat(std::sqrt(a.convertToDouble()));
            return throughHost([](long double x, long double) { return sqrtl(x); }, inputs);
        case Intrinsic::ldexp:
            return scalbn(a, exponent(), m_operation.rounding);
        case Intrinsic::powi: {
            APFloat power(APFloat::IEEEdouble());
            power.convertFromAPInt(m_operands[1].bits, /*IsSigned=*/true, nearest);
            return inFormat(fromHost(powl(toHost(a), power.convertToDouble())), a.getSemantics());
        }
        case Intrinsic::minimum:
            return minimum(a, inputs[1]);
        case Intrinsic::maximum:
            return maximum(a, inputs[1]);
        case Intrinsic::minnum:
        case Intrinsic::maxnum:
            return extremeNumber(a, inputs[1]);
        case versions::minimumNumber:
        case versions::maximumNumber:
            if (a.isNaN() || inputs[1].isNaN())
                return a.isNaN() ? inputs[1] : a;
            return is(versions::minimumNumber) ? minimum(a, inputs[1]) : maximum(a, inputs[1]);
        case Intrinsic::fmuladd:
        case Intrinsic::fma:
            return multiplyAdd(inputs);
        default:
            unsupported(m_operation);
        }
    }

    APFloat multiplyAdd(ArrayRef<APFloat> inputs) {
        APFloat fused = inputs[0], apart = inputs[0];
        fused.fusedMultiplyAdd(inputs[1], inputs[2], m_operation.rounding);
        if (is(Intrinsic::fma))
            return fused;
        apart.multiply(inputs[1], m_operation.rounding);
        apart.add(inputs[2], m_operation.rounding);
        if (apart.bitwiseIsEqual(fused))
            return fused;
        const bool isDecided = !m_choices.isTarget() && m_choices.answersAsTarget();
        return (isDecided ? m_choices.pickOfTarget(2) : m_choices.pick(2)) == 0 ? apart : fused;
    }

    APFloat extremeNumber(const APFloat& a, const APFloat& b) {
        if (a.isNaN() || b.isNaN()) {
            const bool signals = !m_choices.isTarget() && ((classes(0) | classes(1)) & fcSNan);
            return a.isNaN() == (signals && m_choices.pick(2) == 1) ? a : b;
        }
        if (a.isZero() && b.isZero() && a.isNegative() != b.isNegative())
            return m_choices.pick(2) == 0 ? a : b;
        return (a < b) == is(Intrinsic::minnum) ? a : b;
    }

    APFloat throughHost(MathFunction function, ArrayRef<APFloat> inputs) const {
        if (APFloat::semanticsPrecision(*m_operation.resultFormat) >
            APFloat::semanticsPrecision(hostFormat()))
            unsupported(Message::tr("a math function on fp128"));
        return inFormat(fromHost(function(toHost(inputs.front()), toHost(inputs.back()))),
                        *m_operation.resultFormat);
    }

    /// Math libraries differ in the last place.
    APFloat fromLibrary(ArrayRef<APFloat> inputs) {
        APFloat result = throughHost(m_operation.math, inputs);
        if (m_choices.answersAsTarget() || !result.isFiniteNonZero())
            return result;
        const unsigned error = m_choices.pick(1 + 2 * m_operation.mathError);
        for (unsigned step = 0; step < (error + 1) / 2; ++step)
            result.next(error % 2 == 1);
        return result;
    }

    const Operation& m_operation;
    Operands m_operands;
    Choices& m_choices;
};

bool breaksFastMath(FastMathFlags flags, const Scalar& scalar, const fltSemantics& format) {
    const FPClassTest banned = (flags.noNaNs() ? fcNan : fcNone) | (flags.noInfs() ? fcInf : fcNone);
    return banned && (floatClasses(scalar, format) & banned);
}

} // namespace

FPClassTest floatClasses(const Scalar& scalar, const fltSemantics& format) {
    const APFloat number(format, scalar.bits);
    if (!scalar.isOpen())
        return number.classify();
    const unsigned quietBit = APFloat::semanticsPrecision(format) - 2;
    if (!number.isNaN() || scalar.open.intersects(APFloat::getInf(format).bitcastToAPInt()))
        return fcAllFlags;
    return scalar.surelySet()[quietBit] ? fcQNan : fcNan;
}

Scalar applyFastMath(const Operation& operation, Scalar result, Choices& choices) {
    if (!operation.fastMath.any() || !operation.resultFormat || result.isPoison())
        return result;
    choices.settle(result);
    if (breaksFastMath(operation.fastMath, result, *operation.resultFormat))
        return Scalar::poison(result.width());
    if (operation.fastMath.noSignedZeros() && result.bits.shl(1).isZero())
        result.bits.setBitVal(result.width() - 1, choices.zeroIsNegative(result.bits.isNegative()));
    return result;
}

Scalar floatLane(const Operation& operation, Operands operands, Choices& choices) {
    const bool hasExponent =
        operation.intrinsic == Intrinsic::ldexp || operation.intrinsic == Intrinsic::powi;
    for (const auto& [index, operand] : enumerate(operands)) {
        const bool isFloat = operation.operandFormat && (index == 0 || !hasExponent) &&
                             operand.width() == APFloat::getSizeInBits(*operation.operandFormat);
        if (operand.isPoison() ||
            (isFloat && breaksFastMath(operation.fastMath, operand, *operation.operandFormat)))
            return Scalar::poison(operation.resultWidth);
    }
    return applyFastMath(operation, FloatLane(operation, operands, choices).evaluate(), choices);
}

} // namespace culprit::interpreter
