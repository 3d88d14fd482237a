#include "interpreter/Operation.h"

namespace culprit::interpreter {

namespace {

/// Empty for poison.
using Result = std::optional<APInt>;

Result unless(bool poison, APInt value) {
    return poison ? Result() : Result(std::move(value));
}

using Checked = APInt (APInt::*)(const APInt&, bool&) const;

Result wrapping(const Operation& operation, const APInt& a, const APInt& b, APInt plain, Checked asSigned,
                Checked asUnsigned) {
    bool signedWrap = false;
    bool unsignedWrap = false;
    if (operation.nsw)
        (void)(a.*asSigned)(b, signedWrap);
    if (operation.nuw)
        (void)(a.*asUnsigned)(b, unsignedWrap);
    return unless(signedWrap || unsignedWrap, std::move(plain));
}

Result shift(const Operation& operation, const APInt& a, const APInt& amount) {
    if (amount.uge(a.getBitWidth()))
        return {};
    if (operation.opcode == Instruction::Shl)
        return wrapping(operation, a, amount, a.shl(amount), &APInt::sshl_ov, &APInt::ushl_ov);
    const APInt shifted = operation.opcode == Instruction::LShr ? a.lshr(amount) : a.ashr(amount);
    return unless(operation.exact && shifted.shl(amount) != a, shifted);
}

Result instruction(const Operation& operation, const APInt& a, const APInt& b) {
    const unsigned width = operation.resultWidth;
    switch (operation.opcode) {
    case Instruction::Add:
        return wrapping(operation, a, b, a + b, &APInt::sadd_ov, &APInt::uadd_ov);
    case Instruction::Sub:
        return wrapping(operation, a, b, a - b, &APInt::ssub_ov, &APInt::usub_ov);
    case Instruction::Mul:
        return wrapping(operation, a, b, a * b, &APInt::smul_ov, &APInt::umul_ov);
    case Instruction::UDiv:
        return unless(operation.exact && !a.urem(b).isZero(), a.udiv(b));
    case Instruction::SDiv:
        return unless(operation.exact && !a.srem(b).isZero(), a.sdiv(b));
    case Instruction::URem:
        return a.urem(b);
    case Instruction::SRem:
        return a.srem(b);
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
        return shift(operation, a, b);
    case Instruction::And:
        return a & b;
    case Instruction::Or:
        return unless(operation.disjoint && a.intersects(b), a | b);
    case Instruction::Xor:
        return a ^ b;
    case Instruction::ICmp:
        return unless(operation.sameSign && a.isNegative() != b.isNegative(),
                      APInt(1, ICmpInst::compare(a, b, operation.predicate)));
    case Instruction::Trunc:
        return unless((operation.nsw && !a.isSignedIntN(width)) || (operation.nuw && !a.isIntN(width)),
                      a.trunc(width));
    case Instruction::ZExt:
        return unless(operation.nneg && a.isNegative(), a.zext(width));
    case Instruction::SExt:
        return a.sext(width);
    default:
        unsupported(operation);
    }
}

Result intrinsic(const Operation& operation, Operands operands) {
    const APInt& a = operands.front().bits;
    const APInt& b = operands.back().bits;
    const unsigned width = a.getBitWidth();
    const auto order = [&](bool less) {
        return APInt(operation.resultWidth, a == b ? 0 : less ? -1 : 1, true);
    };
    switch (operation.intrinsic) {
    case Intrinsic::abs:
        return unless(b.isOne() && a.isMinSignedValue(), a.abs());
    case Intrinsic::smax:
        return APIntOps::smax(a, b);
    case Intrinsic::smin:
        return APIntOps::smin(a, b);
    case Intrinsic::umax:
        return APIntOps::umax(a, b);
    case Intrinsic::umin:
        return APIntOps::umin(a, b);
    case Intrinsic::scmp:
        return order(a.slt(b));
    case Intrinsic::ucmp:
        return order(a.ult(b));
    case Intrinsic::ctpop:
        return APInt(width, a.popcount());
    case Intrinsic::ctlz:
        return unless(b.isOne() && a.isZero(), APInt(width, a.countl_zero()));
    case Intrinsic::cttz:
        return unless(b.isOne() && a.isZero(), APInt(width, a.countr_zero()));
    case Intrinsic::bswap:
        return a.byteSwap();
    case Intrinsic::bitreverse:
        return a.reverseBits();
    case versions::carrylessProduct: {
        APInt product = APInt::getZero(width);
        for (unsigned bit = 0; bit < width; ++bit)
            if (b[bit])
                product ^= a.shl(bit);
        return product;
    }
    case Intrinsic::fshl:
    case Intrinsic::fshr: {
        const auto amount = static_cast<unsigned>(b.urem(width));
        return a.concat(operands[1].bits)
            .extractBits(width, operation.intrinsic == Intrinsic::fshl ? width - amount : amount);
    }
    case Intrinsic::sadd_sat:
        return a.sadd_sat(b);
    case Intrinsic::uadd_sat:
        return a.uadd_sat(b);
    case Intrinsic::ssub_sat:
        return a.ssub_sat(b);
    case Intrinsic::usub_sat:
        return a.usub_sat(b);
    case Intrinsic::sshl_sat:
        return unless(b.uge(width), a.isZero() ? a : a.sshl_sat(b));
    case Intrinsic::ushl_sat:
        return unless(b.uge(width), a.isZero() ? a : a.ushl_sat(b));
    default:
        unsupported(operation);
    }
}

Result exactly(const Operation& operation, Operands operands) {
    return operation.intrinsic ? intrinsic(operation, operands)
                               : instruction(operation, operands.front().bits, operands.back().bits);
}

void checkDivision(const Operation& operation, const Scalar& dividend, const Scalar& divisor) {
    if (divisor.isPoison())
        undefined(Message::tr("division by poison"));
    if (divisor.surelySet().isZero())
        undefined(Message::tr("division by zero"));
    if (operation.opcode != Instruction::SDiv && operation.opcode != Instruction::SRem)
        return;
    const APInt lowest = APInt::getSignedMinValue(dividend.width());
    if (divisor.possiblySet().isAllOnes() &&
        (dividend.isPoison() || (dividend.bits ^ lowest).isSubsetOf(dividend.open)))
        undefined(Message::tr("signed division overflows"));
}

/// The least and the greatest value, as unsigned and as signed numbers.
std::array<APInt, 4> extremes(const Scalar& scalar) {
    const APInt sign = APInt::getSignMask(scalar.width());
    const APInt fixed = scalar.surelySet();
    return {fixed, scalar.possiblySet(), fixed | (scalar.open & sign), fixed | (scalar.open & ~sign)};
}

/// Whether some value of the open bits might make the result poison.
bool mayBePoison(const Operation& operation, const Scalar& a, const Scalar& b) {
    switch (operation.intrinsic) {
    case Intrinsic::abs:
    case Intrinsic::ctlz:
    case Intrinsic::cttz:
        return b.bits.isOne();
    case Intrinsic::sshl_sat:
    case Intrinsic::ushl_sat:
        return b.possiblySet().uge(a.width());
    default:
        break;
    }
    if (operation.intrinsic || Instruction::isIntDivRem(operation.opcode))
        return operation.exact;
    // Whatever else can be poison is so at the extremes of its operands.
    for (const APInt& left : extremes(a))
        for (const APInt& right : extremes(b))
            if (!instruction(operation, left, right))
                return true;
    return false;
}

bool mayGoEitherWay(CmpInst::Predicate predicate, const Scalar& a, const Scalar& b) {
    if (CmpInst::isEquality(predicate))
        return (a.bits ^ b.bits).isSubsetOf(a.open | b.open);
    const std::size_t least = CmpInst::isSigned(predicate) ? 2 : 0;
    const auto left = extremes(a);
    const auto right = extremes(b);
    return ICmpInst::compare(left[least], right[least + 1], predicate) !=
           ICmpInst::compare(left[least + 1], right[least], predicate);
}

/// The bits in which numbers between the two can differ.
APInt bitsBetween(const APInt& least, const APInt& greatest) {
    return APInt::getLowBitsSet(least.getBitWidth(), (least ^ greatest).getActiveBits());
}

APInt openBitsOfIntrinsic(const Operation& operation, const Scalar& a, const Scalar& b) {
    const auto growsWithBoth = [&](std::size_t least) {
        const auto at = [&](std::size_t end) {
            return *intrinsic(operation, {Scalar::of(extremes(a)[end]), Scalar::of(extremes(b)[end])});
        };
        return bitsBetween(at(least), at(least + 1));
    };
    switch (operation.intrinsic) {
    case Intrinsic::umin:
    case Intrinsic::umax:
    case Intrinsic::uadd_sat:
        return growsWithBoth(0);
    case Intrinsic::smin:
    case Intrinsic::smax:
    case Intrinsic::sadd_sat:
        return growsWithBoth(2);
    case Intrinsic::usub_sat:
        return bitsBetween(a.surelySet().usub_sat(b.possiblySet()), a.possiblySet().usub_sat(b.surelySet()));
    case Intrinsic::ctpop:
    case Intrinsic::ctlz:
    case Intrinsic::cttz:
        return APInt::getLowBitsSet(a.width(), Log2_32(a.width()) + 1);
    case Intrinsic::bswap:
    case Intrinsic::bitreverse:
        return *intrinsic(operation, Scalar::of(a.open));
    default:
        return APInt::getAllOnes(operation.resultWidth);
    }
}

/// The bits of the result that may depend on the operands' open bits.
APInt openBits(const Operation& operation, const Scalar& a, const Scalar& b) {
    if (operation.intrinsic)
        return openBitsOfIntrinsic(operation, a, b);
    APInt all = APInt::getAllOnes(operation.resultWidth);
    switch (operation.opcode) {
    case Instruction::And:
        return (a.open | b.open) & a.possiblySet() & b.possiblySet();
    case Instruction::Or:
        return (a.open | b.open) & ~a.surelySet() & ~b.surelySet();
    case Instruction::Xor:
        return a.open | b.open;
    case Instruction::Add:
    case Instruction::Sub:
        return all.shl((a.open | b.open).countr_zero());
    case Instruction::Mul:
        return all.shl(std::min({a.open.countr_zero() + b.possiblySet().countr_zero(),
                                 b.open.countr_zero() + a.possiblySet().countr_zero(), a.width()}));
    case Instruction::UDiv:
        return bitsBetween(a.surelySet().udiv(b.possiblySet()), a.possiblySet().udiv(b.surelySet()));
    case Instruction::URem:
        return all.lshr(std::max(a.possiblySet().countl_zero(), (b.possiblySet() - 1).countl_zero()));
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
        return b.isOpen() && !a.possiblySet().isZero() ? all
                                                       : *shift({.opcode = operation.opcode}, a.open, b.bits);
    case Instruction::Trunc:
    case Instruction::SExt:
        return a.open.sextOrTrunc(operation.resultWidth);
    case Instruction::ZExt:
        return a.open.zext(operation.resultWidth);
    case Instruction::ICmp:
        return {1, mayGoEitherWay(operation.predicate, a, b)};
    default:
        return all;
    }
}

Scalar approximately(const Operation& operation, Operands operands) {
    const Scalar& a = operands.front();
    const Scalar& b = operands.back();
    // The distance between two addresses in one object does not depend on where it lies.
    const bool distance = operation.opcode == Instruction::Sub && a.origin.object >= firstGlobal &&
                          a.origin.object == b.origin.object;
    const Result sample = exactly(operation, operands);
    if (!sample || mayBePoison(operation, a, b))
        return Scalar::poison(operation.resultWidth);
    return distance ? Scalar::of(*sample)
                    : Scalar::partly(*sample, openBits(operation, a, b), openState(operands));
}

} // namespace

Scalar integerLane(const Operation& operation, Operands operands) {
    if (Instruction::isIntDivRem(operation.opcode))
        checkDivision(operation, operands[0], operands[1]);
    if (any_of(operands, std::mem_fn(&Scalar::isPoison)))
        return Scalar::poison(operation.resultWidth);
    if (any_of(operands, std::mem_fn(&Scalar::isOpen)))
        return approximately(operation, operands);
    const Result result = exactly(operation, operands);
    return result ? Scalar::of(*result) : Scalar::poison(operation.resultWidth);
}

} // namespace culprit::interpreter
