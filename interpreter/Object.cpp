#include "interpreter/Object.h"

namespace culprit::interpreter {

std::uint64_t AddressSpace::reserve(std::uint64_t size, Align alignment, unsigned pointerWidth) {
    constexpr std::uint64_t gap = 16;
    const std::uint64_t regionSize = std::uint64_t{1} << (std::min(pointerWidth, 47U) - 2);
    const std::uint64_t regionStart = regionSize * (static_cast<unsigned>(m_region) + 1);
    std::uint64_t& used = m_used[pointerWidth / 32];
    const std::uint64_t address = alignTo(regionStart + used + gap, alignment);
    if (size >= regionSize || address - regionStart + size >= regionSize)
        throw Halt{Ending::OutOfRoom, {}};
    used = address - regionStart + size;
    return address;
}

MutableArrayRef<Byte> ByteRange::cover(std::uint64_t offset, std::uint64_t size, Fuel& fuel) {
    constexpr std::uint64_t bytesGrownPerStep = 16;
    if (m_bytes.empty())
        m_begin = offset;
    if (offset < m_begin) {
        // Doubling keeps a loop that runs downwards linear.
        const std::uint64_t growth = std::min(m_begin, std::max(m_begin - offset, m_bytes.size()));
        fuel.burn(growth / bytesGrownPerStep);
        m_bytes.insert(m_bytes.begin(), growth, Byte{});
        m_begin -= growth;
    }
    if (offset + size > end()) {
        fuel.burn((offset + size - end()) / bytesGrownPerStep);
        m_bytes.resize(offset + size - m_begin);
    }
    return {m_bytes.data() + (offset - m_begin), size};
}

void encode(const Scalar& scalar, bool bigEndian, MutableArrayRef<Byte> bytes) {
    for (unsigned index = 0; index < bytes.size(); ++index) {
        const auto part = [&](const APInt& whole) {
            return static_cast<std::uint8_t>(whole.getRawData()[index / 8] >> (index % 8 * 8));
        };
        const std::uint8_t open = part(scalar.open);
        const State state = scalar.state == State::Undef && open == 0 ? State::Defined : scalar.state;
        bytes[bigEndian ? bytes.size() - 1 - index : index] = {part(scalar.bits), open, state, true,
                                                               scalar.origin};
    }
}

Scalar decode(ArrayRef<Byte> bytes, unsigned width, bool bigEndian) {
    Scalar scalar{APInt(width, 0), APInt(width, 0), bytes.front().origin};
    for (unsigned index = 0; index < bytes.size(); ++index) {
        const Byte& byte = bytes[bigEndian ? bytes.size() - 1 - index : index];
        const unsigned count = std::min(8U, width - index * 8);
        if (byte.state == State::Poison)
            return Scalar::poison(width);
        // These bytes were not stored as a value of this width.
        if (byte.bits >> count != 0)
            return Scalar::unknown(width, State::Undef);
        scalar.bits.insertBits(byte.bits, index * 8, count);
        if (byte.open != 0) {
            scalar.open.insertBits(byte.open, index * 8, count);
            scalar.state = std::max(scalar.state, byte.state);
        }
        if (byte.origin != scalar.origin)
            scalar.origin = {};
    }
    return scalar;
}

void encode(const Value& value, const Shape& shape, bool bigEndian, MutableArrayRef<Byte> bytes) {
    if (shape.packed) {
        if (!shape.type->isVectorTy())
            unsupported(Message::tr("an aggregate with a vector of odd-sized elements in memory"));
        const auto width = static_cast<unsigned>(value.size() * value.front().width());
        encode(regroup(value, 1, width, bigEndian).front(), bigEndian, bytes);
        return;
    }
    if (shape.type->isAggregateType())
        std::ranges::fill(bytes, Byte::undef());
    for (const auto& [scalar, lane] : zip(value, shape.lanes))
        encode(scalar, bigEndian, bytes.slice(lane.offset, lane.size()));
}

void openSpareBits(const Shape& shape, bool bigEndian, MutableArrayRef<Byte> bytes) {
    const auto open = [&](std::uint64_t offset, std::uint64_t width) {
        if (width % 8 != 0)
            bytes[offset + (bigEndian ? 0 : width / 8)].open |= 0xFF << width % 8;
    };
    if (shape.packed)
        return open(0, shape.lanes.size() * shape.lanes[0].width);
    for (const Lane& lane : shape.lanes)
        open(lane.offset, lane.width);
}

} // namespace culprit::interpreter
