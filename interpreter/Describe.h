#pragma once

#include "interpreter/Object.h"

namespace culprit::interpreter {

/// As IR refers to it: "%x" or "@0".
std::string nameOf(const llvm::Value& value);
/// For comparing the attributes of two modules.
std::string textOf(const AttributeList& attributes);

/// Such as "@table+8" or "mem1-4". An input's offsets count from where its first pointer points.
Message describePlace(ObjectId id, const Object& object, std::uint64_t offset);

Message describe(const Scalar& scalar, const Type& type, ObjectLookup objects);
Message describe(const Value& value, const Shape& shape, ObjectLookup objects);

/// In hexadecimal, lowest address first.
std::string describe(ArrayRef<Byte> bytes);

/// Whether some part is described as "undef".
bool hasUndef(ArrayRef<Scalar> scalars);
/// Whether some byte is described as "??".
bool hasUndef(ArrayRef<Byte> bytes);

} // namespace culprit::interpreter
