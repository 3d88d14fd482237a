#pragma once

#include <cstdint>
#include <random>

namespace culprit {

/// Seeded draws that, unlike the standard distributions, are the same with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    std::uint64_t next() { return m_engine(); }
    std::size_t below(std::size_t bound) { return next() % bound; }
    double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }
    bool chance(double probability) { return unit() < probability; }

    template <typename Container>
    auto& pick(Container& items) {
        return items[below(items.size())];
    }

    template <typename Container>
    void shuffle(Container& items) {
        for (std::size_t size = items.size(); size > 1; --size)
            std::swap(items[size - 1], items[below(size)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace culprit
