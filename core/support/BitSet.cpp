#include "core/support/BitSet.h"

#include <QHashFunctions>

namespace culprit {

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

double jaccard(const BitSet& left, const BitSet& right) {
    std::size_t both = 0;
    std::size_t either = 0;
    for (std::size_t index = 0; index < left.m_words.size(); ++index) {
        both += std::popcount(left.m_words[index] & right.m_words[index]);
        either += std::popcount(left.m_words[index] | right.m_words[index]);
    }
    return either == 0 ? 1.0 : static_cast<double>(both) / static_cast<double>(either);
}

} // namespace culprit
