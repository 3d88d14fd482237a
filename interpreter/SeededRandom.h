#pragma once

#include "interpreter/Llvm.h"

#include <algorithm>
#include <iterator>

namespace culprit::interpreter {

/// A hash of two numbers that is the same in every process.
constexpr std::uint64_t mix(std::uint64_t first, std::uint64_t second) {
    std::uint64_t hash = first * 0xD1342543DE82EF95 + (second + 1) * 0x9E3779B97F4A7C15;
    hash = (hash ^ (hash >> 30)) * 0xBF58476D1CE4E5B9;
    hash = (hash ^ (hash >> 27)) * 0x94D049BB133111EB;
    return hash ^ (hash >> 31);
}

/// Seeded draws. Seeding costs nothing, so every input value can have a generator of its own.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : m_seed(seed) {}

    std::uint64_t next() { return mix(m_seed, m_count++); }
    unsigned below(std::size_t bound) { return static_cast<unsigned>(next() % bound); }
    bool oneIn(unsigned odds) { return below(odds) == 0; }

    template <typename Container>
    const auto& pick(const Container& items) {
        return items[below(std::size(items))];
    }

    APInt bits(unsigned width) {
        APInt result(width, 0);
        for (unsigned done = 0; done < width; done += 64)
            result.insertBits(next(), done, std::min(64U, width - done));
        return result;
    }

private:
    std::uint64_t m_seed;
    std::uint64_t m_count = 0;
};

} // namespace culprit::interpreter
