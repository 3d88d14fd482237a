#include "interpreter/Contracts.h"

#include <llvm/IR/ConstantRange.h>

namespace culprit::interpreter {

namespace {

bool isWithin(const Scalar& scalar, const APInt& lower, const APInt& upper) {
    const APInt least = scalar.surelySet() - lower;
    const APInt greatest = scalar.possiblySet() - lower;
    return least.ule(greatest) && greatest.ult(upper - lower);
}

void requireDefined(const Value& value) {
    for (const Scalar& scalar : value)
        if (scalar.state != State::Defined)
            undefined(scalar.isPoison() ? Message::tr("a noundef value is poison")
                                        : Message::tr("a noundef value is undef or uninitialized"));
}

} // namespace

AttributeSet withImplied(AttributeSet attributes, const DataLayout& layout) {
    for (Type* type : {attributes.getStructRetType(), attributes.getByRefType(), attributes.getByValType()}) {
        if (!type || !type->isSized())
            continue;
        AttrBuilder builder(type->getContext(), attributes);
        builder.addDereferenceableAttr(
            std::max(attributes.getDereferenceableBytes(), layout.getTypeStoreSize(type).getKnownMinValue()));
        if (attributes.getStructRetType() && !attributes.getAlignment())
            builder.addAlignmentAttr(layout.getABITypeAlign(type));
        return AttributeSet::get(type->getContext(), builder);
    }
    return attributes;
}

template <typename Holds>
void Contracts::poisonUnless(Value& value, Holds holds) {
    for (Scalar& scalar : value) {
        const bool mayChooseWell = m_choices.isTarget() && scalar.state == State::Undef;
        if (!scalar.isPoison() && !mayChooseWell && !holds(scalar))
            scalar = Scalar::poison(scalar.width());
    }
}

void Contracts::requireNonNull(Value& value) {
    poisonUnless(value, [&](const Scalar& pointer) { return !pointer.surelySet().isZero(); });
}

void Contracts::requireAligned(Value& value, Align alignment) {
    poisonUnless(value,
                 [&](const Scalar& pointer) { return m_memory.evaluator().isAligned(pointer, alignment); });
}

void Contracts::requireDereferenceable(const Value& value, std::uint64_t size, bool orNull) {
    for (const Scalar& pointer : value) {
        if (size == 0 || (orNull && pointer.isExact() && pointer.bits.isZero()))
            continue;
        const auto place = m_memory.find(pointer, size);
        if (!place ||
            (!m_memory.isAlive(place->object) && m_memory(place->object).kind != Object::Kind::Stack))
            undefined(Message::tr("a pointer is not dereferenceable as promised"));
        m_memory.noteDereferenceable(place->object);
    }
}

void Contracts::poisonViolations(Value& value, const Shape& shape, AttributeSet attributes) {
    if (const Attribute attribute = attributes.getAttribute(Attribute::Range); attribute.isValid())
        poisonUnless(value, [&range = attribute.getRange()](const Scalar& scalar) {
            return range.isFullSet() || isWithin(scalar, range.getLower(), range.getUpper());
        });
    if (const FPClassTest banned = attributes.getNoFPClass())
        poisonUnless(value, [&](const Scalar& scalar) {
            return !(floatClasses(scalar, shape.lanes[0].type->getFltSemantics()) & banned);
        });
    if (attributes.hasAttribute(Attribute::NonNull))
        requireNonNull(value);
    if (attributes.getAlignment())
        requireAligned(value, *attributes.getAlignment());
}

void Contracts::apply(Value& value, const Shape& shape, AttributeSet attributes, AttributeSet declared) {
    if (!attributes.hasAttributes() && !declared.hasAttributes())
        return;
    for (const AttributeSet set : {attributes, declared})
        poisonViolations(value, shape, set);
    for (const AttributeSet set : {attributes, declared}) {
        if (set.hasAttribute(Attribute::InAlloca) || set.hasAttribute(Attribute::Preallocated) ||
            set.hasAttribute(Attribute::SwiftError))
            unsupported(Message::tr("an inalloca, preallocated or swifterror argument"));
        if (set.hasAttribute(Attribute::NoUndef))
            requireDefined(value);
        requireDereferenceable(value, set.getDereferenceableBytes(), false);
        requireDereferenceable(value, set.getDereferenceableOrNullBytes(), true);
        if (const auto place =
                set.hasAttribute(Attribute::Writable) ? m_memory.find(value[0], 1) : std::nullopt;
            place && m_memory(place->object).readOnly && !m_choices.isTarget())
            undefined(Message::tr("a writable argument points to constant memory"));
    }
}

void Contracts::applyMetadata(Value& value, const Instruction& instruction) {
    if (!instruction.hasMetadataOtherThanDebugLoc())
        return;
    const auto operand = [](const MDNode* node, unsigned index) -> const APInt& {
        return mdconst::extract<ConstantInt>(node->getOperand(index))->getValue();
    };
    if (const MDNode* ranges = instruction.getMetadata(LLVMContext::MD_range))
        poisonUnless(value, [&](const Scalar& scalar) {
            return any_of(seq(ranges->getNumOperands() / 2), [&](unsigned index) {
                return isWithin(scalar, operand(ranges, 2 * index), operand(ranges, 2 * index + 1));
            });
        });
    if (instruction.hasMetadata(LLVMContext::MD_nonnull))
        requireNonNull(value);
    if (const MDNode* alignment = instruction.getMetadata(LLVMContext::MD_align))
        requireAligned(value, Align(operand(alignment, 0).getZExtValue()));
    if (instruction.hasMetadata(LLVMContext::MD_noundef))
        requireDefined(value);
    for (const unsigned kind : {LLVMContext::MD_dereferenceable, LLVMContext::MD_dereferenceable_or_null})
        if (const MDNode* size = instruction.getMetadata(kind))
            requireDereferenceable(value, operand(size, 0).getZExtValue(),
                                   kind != LLVMContext::MD_dereferenceable);
}

void Contracts::assume(StringRef tag, Arguments arguments) {
    if (arguments.empty() || tag == "ignore")
        return;
    const auto number = [&](std::size_t index) {
        return exactBits(arguments[index]->front(), Message::tr("an assumed number"));
    };
    Value subject = *arguments[0];
    if (tag == "nonnull") {
        requireNonNull(subject);
    } else if (tag == "align") {
        if (!number(1).isPowerOf2() || number(1).ugt(llvm::Value::MaximumAlignment))
            unsupported(Message::tr("an assumed alignment that is not a power of two"));
        if (arguments.size() > 2)
            subject[0].bits -= number(2).sextOrTrunc(subject[0].width());
        requireAligned(subject, Align(number(1).getZExtValue()));
    } else if (tag == "dereferenceable" || tag == "dereferenceable_or_null") {
        requireDereferenceable(subject, number(1).getLimitedValue(), tag != "dereferenceable");
    } else if (tag == "separate_storage") {
        if (subject[0].origin.object == arguments[1]->front().origin.object)
            undefined(Message::tr("assumed separate storage is not separate"));
    } else if (tag != "noundef") {
        unsupported(Message::tr("an assumption of %1").arg(tag));
    }
    requireDefined(subject);
}

} // namespace culprit::interpreter
