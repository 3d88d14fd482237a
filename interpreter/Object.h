#pragma once

#include "interpreter/Shape.h"

namespace culprit::interpreter {

/// A piece of allocated memory, without its contents.
struct Object {
    enum class Kind : std::uint8_t { Global, Input, Stack, Heap };

    Kind kind = Kind::Global;
    std::uint64_t address = 0;
    std::uint64_t size = 0;
    /// All that is known of the address, except for an input's, which is known in full.
    Align alignment;
    bool readOnly = false;
    /// The optimizer may move, merge or split it, so its address means nothing to the other side.
    bool movable = false;
    /// If not, it is outside its lifetime, and another object may lie where it does.
    bool holdsItsAddress = true;
    /// The caller sees what is stored in it.
    bool observable = false;
    /// Whether it may hold anything at the start, and what names the input values it then holds.
    bool arbitrary = false;
    std::uint64_t key = 0;
    /// For an input, the offset that its first pointer has.
    std::uint64_t anchor = 0;
    const GlobalObject* global = nullptr;

    [[nodiscard]] bool contains(std::uint64_t start, std::uint64_t length) const {
        return start >= address && length <= size && start - address <= size - length;
    }
};

using ObjectLookup = function_ref<const Object&(ObjectId)>;

/// Hands out addresses with gaps between them. Each kind of object has a region of its own.
class AddressSpace {
public:
    explicit AddressSpace(Object::Kind kind) : m_region(std::min(kind, Object::Kind::Stack)) {}

    std::uint64_t reserve(std::uint64_t size, Align alignment, unsigned pointerWidth);

private:
    Object::Kind m_region;
    /// For pointers of under 32 bits, under 64 bits, and 64 bits.
    std::uint64_t m_used[3] = {};
};

struct Byte {
    std::uint8_t bits = 0;
    std::uint8_t open = 0;
    State state = State::Defined;
    /// If not, the object's initial contents show through.
    bool present = false;
    Origin origin;

    static Byte of(std::uint8_t bits) { return {.bits = bits, .present = true}; }
    static Byte undef() { return {.open = 0xFF, .state = State::Undef, .present = true}; }
    static Byte poison() { return {.state = State::Poison, .present = true}; }

    [[nodiscard]] Scalar scalar() const { return {APInt(8, bits), APInt(8, open), origin, state}; }
    bool operator==(const Byte&) const = default;
};

using Bytes = SmallVector<Byte, 16>;

/// The stretch of an object that has been touched, so that large objects cost nothing.
class ByteRange {
public:
    [[nodiscard]] std::uint64_t begin() const { return m_begin; }
    [[nodiscard]] std::uint64_t end() const { return m_begin + m_bytes.size(); }
    [[nodiscard]] Byte at(std::uint64_t offset) const {
        return offset - m_begin < m_bytes.size() ? m_bytes[offset - m_begin] : Byte{};
    }
    [[nodiscard]] ArrayRef<Byte> bytes() const { return m_bytes; }
    /// Grows to hold the range.
    MutableArrayRef<Byte> cover(std::uint64_t offset, std::uint64_t size, Fuel& fuel);

private:
    std::uint64_t m_begin = 0;
    std::vector<Byte> m_bytes;
};

void encode(const Scalar& scalar, bool bigEndian, MutableArrayRef<Byte> bytes);
Scalar decode(ArrayRef<Byte> bytes, unsigned width, bool bigEndian);

/// Fills `bytes`, which has the shape's store size. Padding becomes undef.
void encode(const Value& value, const Shape& shape, bool bigEndian, MutableArrayRef<Byte> bytes);
/// What a store leaves in the rest of a byte, as that of an `i1` does, is unspecified.
void openSpareBits(const Shape& shape, bool bigEndian, MutableArrayRef<Byte> bytes);

} // namespace culprit::interpreter
