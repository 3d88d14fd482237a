#pragma once

#include "interpreter/Object.h"

namespace culprit::helper::refinement {

/// As IR refers to it: "%x" or "@0".
std::string nameOf(const llvm::Value& value);

/// Such as "@table+8" or "mem1-4". An input's offsets count from where its first pointer points.
std::string describePlace(ObjectId id, const Object& object, std::uint64_t offset);

std::string describe(const Scalar& scalar, const llvm::Type& type, ObjectLookup objects);
std::string describe(const Value& value, const Shape& shape, ObjectLookup objects);

/// In hexadecimal, lowest address first.
std::string describe(llvm::ArrayRef<Byte> bytes);

} // namespace culprit::helper::refinement
