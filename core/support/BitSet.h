#pragma once

#include <QByteArrayView>

#include <bit>
#include <cstdint>
#include <vector>

namespace culprit {

/// The sizes of the intersection and the union of two sets.
struct Overlap {
    std::uint32_t both = 0;
    std::uint32_t either = 0;

    [[nodiscard]] double jaccard() const { return either == 0 ? 0 : static_cast<double>(both) / either; }
};

/// A set of small integers. Sets that are compared must have the same capacity.
class BitSet {
public:
    BitSet() = default;
    explicit BitSet(std::size_t capacity) : m_words((capacity + 63) / 64) {}
    /// From what `bytes` gave. Whatever lies beyond the capacity is left out.
    BitSet(std::size_t capacity, QByteArrayView bytes);

    /// Member n is bit n % 8 of byte n / 8.
    [[nodiscard]] QByteArrayView bytes() const;

    void insert(std::size_t index) { m_words[index / 64] |= std::uint64_t{1} << (index % 64); }
    [[nodiscard]] bool contains(std::size_t index) const { return (m_words[index / 64] >> (index % 64)) & 1; }
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t hash() const;
    bool operator==(const BitSet&) const = default;

    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t index = 0; index < m_words.size(); ++index)
            for (std::uint64_t word = m_words[index]; word != 0; word &= word - 1)
                visit(index * 64 + std::countr_zero(word));
    }

    friend BitSet operator-(BitSet left, const BitSet& right);
    friend Overlap overlapOf(const BitSet& left, const BitSet& right);

private:
    std::vector<std::uint64_t> m_words;
};

} // namespace culprit
