#include "interpreter/Describe.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>

namespace culprit::helper::refinement {

namespace {

std::string hex(const APInt& bits) {
    return llvm::toString(bits, 16, false, true);
}

std::string describeReal(const Scalar& scalar, const llvm::fltSemantics& format) {
    const llvm::APFloat number(format, scalar.bits);
    if (number.isNaN())
        return scalar.isOpen() ? "NaN" : "NaN (" + hex(scalar.bits) + ")";
    llvm::SmallString<32> text;
    number.toString(text);
    return text.str().str() + (number.isFinite() && !text.str().contains('.') ? ".0" : "");
}

} // namespace

std::string nameOf(const llvm::Value& value) {
    // Printing an operand numbers the whole module first.
    if (value.hasName())
        return (llvm::isa<llvm::GlobalValue>(value) ? "@" : "%") + value.getName().str();
    std::string name;
    llvm::raw_string_ostream stream(name);
    value.printAsOperand(stream, /*PrintType=*/false);
    return name;
}

std::string describePlace(ObjectId id, const Object& object, std::uint64_t offset) {
    const std::string name = object.global ? nameOf(*object.global)
                             : object.kind == Object::Kind::Input
                                 ? "mem" + std::to_string(id - firstInput + 1)
                             : object.kind == Object::Kind::Heap ? "heap"
                                                                 : "local";
    const auto distance = static_cast<std::int64_t>(offset - object.anchor);
    return distance == 0 ? name : name + (distance > 0 ? "+" : "") + std::to_string(distance);
}

std::string describe(const Scalar& scalar, const llvm::Type& type, ObjectLookup objects) {
    if (scalar.isPoison())
        return "poison";
    if (scalar.open.isAllOnes())
        return scalar.state == State::Undef ? "undef" : "any one value";
    if (type.isFloatingPointTy() &&
        (!scalar.isOpen() || llvm::APFloat(type.getFltSemantics(), scalar.bits).isNaN()))
        return describeReal(scalar, type.getFltSemantics());
    if (scalar.isOpen())
        return hex(scalar.surelySet()) + " with any bits in " + hex(scalar.open);
    if (!type.isPointerTy())
        return scalar.width() == 1 ? (scalar.bits.isOne() ? "true" : "false")
                                   : llvm::toString(scalar.bits, 10, true);
    if (scalar.origin.object == noObject)
        return scalar.bits.isZero() ? "null" : "address " + hex(scalar.bits);
    const Object& object = objects(scalar.origin.object);
    return describePlace(scalar.origin.object, object, (scalar.bits - object.address).getSExtValue());
}

std::string describe(const Value& value, const Shape& shape, ObjectLookup objects) {
    std::vector<std::string> parts;
    for (const auto& [scalar, lane] : llvm::zip(value, shape.lanes))
        parts.push_back(describe(scalar, *lane.type, objects));
    const std::string list = llvm::join(parts, ", ");
    return shape.type->isVectorTy()        ? "<" + list + ">"
           : shape.type->isAggregateType() ? "{" + list + "}"
                                           : list;
}

std::string describe(llvm::ArrayRef<Byte> bytes) {
    std::vector<std::string> parts;
    for (const Byte& byte : bytes)
        parts.push_back(byte.state == State::Poison ? "poison"
                        : byte.open != 0            ? "??"
                                                    : llvm::toHex(byte.bits));
    return llvm::join(parts, " ");
}

} // namespace culprit::helper::refinement
