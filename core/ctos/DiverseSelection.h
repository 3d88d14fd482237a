#pragma once

#include "core/support/Embedding.h"

#include <cstdint>
#include <optional>

namespace culprit {

/// CTOS's centroid-based selection. The first choice is random. Each later one is the candidate farthest
/// from the centroid of those chosen, which adds most to the sum of squared distances among them.
class DiverseSelection {
public:
    DiverseSelection(std::vector<Embedding> candidates, std::uint64_t seed);

    /// The index of a candidate not chosen before, while there is one.
    std::optional<std::size_t> next();

private:
    std::vector<Embedding> m_candidates;
    std::vector<std::size_t> m_remaining;
    Embedding m_centroid;
};

/// The first `count` choices, or all if there are fewer candidates.
std::vector<std::size_t> selectDiverse(std::vector<Embedding> candidates, std::size_t count,
                                       std::uint64_t seed);

} // namespace culprit
