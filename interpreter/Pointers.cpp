// The Evaluator's work on pointers.
#include "interpreter/Evaluator.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>

namespace culprit::interpreter {

namespace {

/// An index in bytes, or poison if the flags forbid how it wraps.
Scalar scaledIndex(const Scalar& index, std::uint64_t stride, unsigned width, Operation flags) {
    flags.opcode = index.width() > width ? Instruction::Trunc : Instruction::SExt;
    const Scalar converted = index.width() == width ? index : integerLane(flags, index);
    flags.opcode = Instruction::Mul;
    return integerLane(flags, {converted, Scalar::of(width, stride)});
}

bool wraps(const APInt& address, const APInt& offset, const Operation& flags) {
    const APInt sum = address + offset;
    return (flags.nuw && sum.ult(address)) || (flags.nsw && sum.ult(address) != offset.isNegative());
}

} // namespace

bool Evaluator::hasUnknownAddress(const Scalar& pointer) const {
    return m_choices.isSource() && pointer.origin.object >= firstGlobal &&
           m_objects(pointer.origin.object).movable;
}

Scalar Evaluator::addressOf(Scalar pointer) const {
    if (hasUnknownAddress(pointer) && !pointer.isPoison())
        pointer.open.setBitsFrom(std::min(pointer.width(), Log2(m_objects(pointer.origin.object).alignment)));
    return pointer;
}

Scalar Evaluator::pointerTo(Scalar address) const {
    if (address.state == State::Defined && hasUnknownAddress(address))
        address.open.clearAllBits();
    else
        address.origin = {};
    return address;
}

bool Evaluator::isAligned(const Scalar& pointer, Align alignment) const {
    if (pointer.origin.object >= firstGlobal) {
        const Object& object = m_objects(pointer.origin.object);
        // A target gets the benefit of the doubt for a global, whose address the source may have tested.
        const bool known = object.kind == Object::Kind::Input || (m_choices.isTarget() && !object.movable);
        if (!known && object.alignment < alignment)
            return false;
    }
    return llvm::isAligned(alignment, pointer.possiblySet().getZExtValue());
}

Scalar Evaluator::elementPointer(const GEPOperator& gep, Operands operands) {
    Scalar pointer = operands[0];
    const unsigned width = m_shapes.layout().getIndexSizeInBits(gep.getPointerAddressSpace());
    const Operation add{.opcode = Instruction::Add,
                        .nsw = gep.hasNoUnsignedSignedWrap(),
                        .nuw = gep.hasNoUnsignedWrap(),
                        .resultWidth = width};
    if (any_of(operands, std::mem_fn(&Scalar::isPoison)))
        return Scalar::poison(pointer.width());
    if (any_of(operands, std::mem_fn(&Scalar::isOpen)))
        return add.nsw || add.nuw ? Scalar::poison(pointer.width())
                                  : Scalar::unknown(pointer.width(), openState(operands));

    const auto* instruction = dyn_cast<Instruction>(&gep);
    const bool nullIsValid = pointer.origin.object == noObject &&
                             NullPointerIsDefined(instruction ? instruction->getFunction() : nullptr,
                                                  gep.getPointerAddressSpace());
    Scalar total = Scalar::of(width, 0);
    const auto inBounds = [&] {
        if (!gep.isInBounds())
            return true;
        if (pointer.origin.object != noObject)
            return m_objects(pointer.origin.object).contains(pointer.bits.getZExtValue(), 0);
        // An unknown object lies here, and none fills much of the address space.
        return (nullIsValid || !pointer.bits.isZero()) &&
               (m_choices.isTarget() || total.bits.isSignedIntN(width / 2 + 1));
    };

    auto type = gep_type_begin(gep);
    for (const Scalar& index : operands.drop_front()) {
        const auto step = type++;
        if (index.bits.isZero())
            continue;
        if (step.isVector() && !m_shapes.layout().typeSizeEqualsStoreSize(step.getIndexedType()))
            unsupported(Message::tr("the address of a lane that is not made of whole bytes"));
        const Scalar offset =
            step.isStruct()
                ? Scalar::of(width, m_shapes.fieldOffset(step.getStructType(),
                                                         static_cast<unsigned>(index.bits.getZExtValue())))
                : scaledIndex(index, m_shapes.fixed(step.getSequentialElementStride(m_shapes.layout())),
                              width, add);
        total = integerLane(add, {total, offset});
        const APInt low = pointer.bits.trunc(width);
        if (total.isPoison() || wraps(low, offset.bits, add))
            return Scalar::poison(pointer.width());
        if (offset.bits.isZero())
            continue;
        const bool startedInBounds = inBounds();
        pointer.bits.insertBits(low + offset.bits, 0);
        if (!startedInBounds || !inBounds())
            return Scalar::poison(pointer.width());
    }
    return pointer;
}

Scalar Evaluator::comparePointers(const Operation& operation, const Scalar& left, const Scalar& right) {
    if (!left.isExact() || !right.isExact() || (!hasUnknownAddress(left) && !hasUnknownAddress(right)))
        return integerLane(operation, {left, right});
    const auto isInside = [&](const Scalar& pointer, std::uint64_t length) {
        return pointer.origin.object >= firstGlobal &&
               m_objects(pointer.origin.object).contains(pointer.bits.getZExtValue(), length);
    };
    const bool equality = CmpInst::isEquality(operation.predicate);
    const bool isUnsigned = !CmpInst::isSigned(operation.predicate);
    bool known = false;
    if (left.origin.object == right.origin.object)
        known = equality || (isUnsigned && isInside(left, 0) && isInside(right, 0));
    else if (left.bits.isZero() || right.bits.isZero())
        known = isUnsigned && (isInside(left, 0) || isInside(right, 0));
    else // Equal constants may be merged.
        known = equality && isInside(left, 1) && isInside(right, 1) &&
                m_objects(left.origin.object).holdsItsAddress &&
                m_objects(right.origin.object).holdsItsAddress &&
                !(m_objects(left.origin.object).readOnly && m_objects(right.origin.object).readOnly);
    return known ? integerLane(operation, {left, right}) : Scalar::unknown(1);
}

Scalar Evaluator::maskPointer(const Scalar& pointer, const Scalar& mask) {
    if (pointer.isPoison() || mask.isPoison())
        return Scalar::poison(pointer.width());
    const APInt cleared = (~mask.bits).zext(pointer.width());
    if (pointer.isOpen() || mask.isOpen() || addressOf(pointer).open.intersects(cleared))
        return Scalar::unknown(pointer.width(), openState({pointer, mask}));
    return Scalar::of(pointer.bits & ~cleared, pointer.origin);
}

} // namespace culprit::interpreter
