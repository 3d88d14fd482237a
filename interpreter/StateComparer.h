#pragma once

#include "interpreter/Memory.h"

namespace culprit::interpreter {

struct TypedValue {
    Value value;
    const Shape* shape = nullptr;
};

/// What has been written to the shared objects that somebody outside can read.
struct Snapshot {
    std::map<ObjectId, ByteRange> written;
    /// Sorted. These are not compared, whatever either side wrote.
    std::vector<ObjectId> hidden;
};

/// The first thing that a target does which its source cannot.
struct Difference {
    Message expected;
    Message actual;
    /// What is expected has undef or uninitialized bytes in it.
    bool expectsUndef = false;
};

/// Compares a running target with what its finished source did. Throws a Difference.
class StateComparer {
public:
    /// Adds to the description of a difference where or when it was found.
    using Context = function_ref<Message(const Message&)>;

    StateComparer(Memory& source, Memory& target) : m_source(source), m_target(target) {}

    /// Whether `actual` is one of the values that `expected` stands for.
    [[nodiscard]] bool refines(const TypedValue& expected, const TypedValue& actual) const;
    /// Compares what lies behind a pointer that the target may have moved.
    void comparePointee(ArrayRef<Byte> expected, const Scalar& actual, Context context) const;
    void compareMemory(const Snapshot& expected, Context context) const;
    [[nodiscard]] bool hasMemory(const Snapshot& expected) const;
    /// Once both have finished: what lies behind the pointers, and behind those that lie there.
    void compareReachable(const Scalar& expected, const Scalar& actual, Context context) const;
    /// Once both have finished: all memory that the caller can reach without the result.
    void compareEnds() const;

    [[nodiscard]] Memory& source() const { return m_source; }

private:
    /// For all or part of a pointer to an object whose address the optimizer may change.
    [[nodiscard]] bool mayHaveMoved(const Scalar& expected, const Scalar& actual, bool isPointer) const;
    [[nodiscard]] bool refines(const Scalar& expected, const Scalar& actual, const Type* type) const;
    [[nodiscard]] bool refines(const Byte& expected, const Byte& actual) const;
    void compareObject(ObjectId id, const ByteRange& expected, const ByteRange& actual,
                       Context context) const;

    Memory& m_source;
    Memory& m_target;
};

/// Up to `limit` bytes from the pointer onwards. Empty if it points into no living object.
Bytes pointee(Memory& memory, const Scalar& pointer, std::uint64_t limit);

/// The pointer that is stored at an offset from `holder`, or poison.
Scalar pointerAt(Memory& memory, const Scalar& holder, std::uint64_t offset);
/// The pointers into movable objects that the bytes hold, with their offsets.
std::vector<std::pair<std::uint64_t, Scalar>> pointersIn(ArrayRef<Byte> bytes, Memory& memory);
Scalar pointerInto(Memory& memory, Place place);

/// The observable objects for which `isVisible` holds.
Snapshot takeSnapshot(Memory& memory, Fuel& fuel, function_ref<bool(ObjectId)> isVisible);

} // namespace culprit::interpreter
