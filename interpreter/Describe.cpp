#include "interpreter/Describe.h"

namespace culprit::interpreter {

namespace {

std::string hex(const APInt& bits) {
    return llvm::toString(bits, 16, false, true);
}

std::string describeReal(const Scalar& scalar, const fltSemantics& format) {
    const APFloat number(format, scalar.bits);
    if (number.isNaN())
        return scalar.isOpen() ? "NaN" : "NaN (" + hex(scalar.bits) + ")";
    SmallString<32> text;
    number.toString(text);
    return text.str().str() + (number.isFinite() && !text.str().contains('.') ? ".0" : "");
}

} // namespace

std::string nameOf(const llvm::Value& value) {
    // Printing an operand numbers the whole module first.
    if (value.hasName())
        return (isa<GlobalValue>(value) ? "@" : "%") + value.getName().str();
    return operandText(value);
}

std::string textOf(const AttributeList& attributes) {
    std::string text;
    for (const AttributeSet& set : attributes)
        text += set.getAsString() + ';';
    return text;
}

Message describePlace(ObjectId id, const Object& object, std::uint64_t offset) {
    const auto distance = static_cast<std::int64_t>(offset - object.anchor);
    const std::string suffix = distance == 0 ? "" : (distance > 0 ? "+" : "") + std::to_string(distance);
    if (object.global)
        return Message::verbatim(nameOf(*object.global) + suffix);
    if (object.kind == Object::Kind::Input)
        return Message::verbatim("mem" + std::to_string(id - firstInput + 1) + suffix);
    return (object.kind == Object::Kind::Heap ? Message::tr("heap%1") : Message::tr("local%1")).arg(suffix);
}

Message describe(const Scalar& scalar, const Type& type, ObjectLookup objects) {
    if (scalar.isPoison())
        return Message::verbatim("poison");
    if (scalar.open.isAllOnes())
        return hasUndef(scalar) ? Message::verbatim("undef") : Message::tr("any one value");
    if (type.isFloatingPointTy() &&
        (!scalar.isOpen() || APFloat(type.getFltSemantics(), scalar.bits).isNaN()))
        return Message::verbatim(describeReal(scalar, type.getFltSemantics()));
    if (scalar.isOpen())
        return Message::tr("%1 with any bits in %2").arg(hex(scalar.surelySet()), hex(scalar.open));
    if (!type.isPointerTy())
        return Message::verbatim(scalar.width() == 1 ? (scalar.bits.isOne() ? "true" : "false")
                                                     : llvm::toString(scalar.bits, 10, true));
    if (scalar.origin.object == noObject)
        return scalar.bits.isZero() ? Message::verbatim("null")
                                    : Message::tr("address %1").arg(hex(scalar.bits));
    const Object& object = objects(scalar.origin.object);
    return describePlace(scalar.origin.object, object, (scalar.bits - object.address).getSExtValue());
}

Message describe(const Value& value, const Shape& shape, ObjectLookup objects) {
    std::vector<Message> parts;
    for (const auto& [scalar, lane] : zip(value, shape.lanes))
        parts.push_back(describe(scalar, *lane.type, objects));
    return shape.type->isVectorTy()        ? Message::tuple("<", parts, ">")
           : shape.type->isAggregateType() ? Message::tuple("{", parts, "}")
                                           : Message::tuple("", parts, "");
}

std::string describe(ArrayRef<Byte> bytes) {
    std::vector<std::string> parts;
    for (const Byte& byte : bytes)
        parts.push_back(byte.state == State::Poison ? "poison" : byte.open != 0 ? "??" : toHex(byte.bits));
    return llvm::join(parts, " ");
}

bool hasUndef(ArrayRef<Scalar> scalars) {
    return any_of(scalars, [](const Scalar& scalar) {
        return scalar.state == State::Undef && scalar.open.isAllOnes();
    });
}

bool hasUndef(ArrayRef<Byte> bytes) {
    return any_of(bytes, [](const Byte& byte) { return byte.state != State::Poison && byte.open != 0; });
}

} // namespace culprit::interpreter
