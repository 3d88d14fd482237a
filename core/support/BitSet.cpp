#include "core/support/BitSet.h"

namespace culprit {

BitSet::BitSet(std::size_t capacity, QByteArrayView bytes) : BitSet(capacity) {
    std::copy_n(bytes.data(), std::min(bytes.size(), this->bytes().size()),
                reinterpret_cast<char*>(m_words.data()));
    if (capacity % 64 != 0)
        m_words.back() &= (std::uint64_t{1} << (capacity % 64)) - 1;
}

QByteArrayView BitSet::bytes() const {
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const char*>(m_words.data()),
            static_cast<qsizetype>(m_words.size() * sizeof(std::uint64_t))};
}

std::size_t BitSet::count() const {
    std::size_t total = 0;
    for (const std::uint64_t word : m_words)
        total += std::popcount(word);
    return total;
}

std::size_t BitSet::hash() const {
    return qHashBits(m_words.data(), m_words.size() * sizeof(std::uint64_t));
}

BitSet operator-(BitSet left, const BitSet& right) {
    for (std::size_t index = 0; index < left.m_words.size(); ++index)
        left.m_words[index] &= ~right.m_words[index];
    return left;
}

Overlap overlapOf(const BitSet& left, const BitSet& right) {
    Overlap overlap;
    for (std::size_t index = 0; index < left.m_words.size(); ++index) {
        overlap.both += std::popcount(left.m_words[index] & right.m_words[index]);
        overlap.either += std::popcount(left.m_words[index] | right.m_words[index]);
    }
    return overlap;
}

} // namespace culprit
