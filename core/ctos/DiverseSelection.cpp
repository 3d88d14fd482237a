#include "core/ctos/DiverseSelection.h"

#include "core/support/Random.h"

#include <algorithm>
#include <numeric>

namespace culprit {

DiverseSelection::DiverseSelection(std::vector<Embedding> candidates, std::uint64_t seed)
    : m_candidates(std::move(candidates)), m_remaining(m_candidates.size()) {
    std::iota(m_remaining.begin(), m_remaining.end(), 0);
    Random(seed).shuffle(m_remaining);
}

std::optional<std::size_t> DiverseSelection::next() {
    if (m_remaining.empty())
        return std::nullopt;
    const std::size_t chosenBefore = m_candidates.size() - m_remaining.size();
    std::size_t farthest = 0;
    float reach = 0;
    for (std::size_t place = 0; chosenBefore > 0 && place < m_remaining.size(); ++place)
        if (const float distance = squaredDistance(m_centroid, m_candidates[m_remaining[place]]);
            distance > reach) {
            farthest = place;
            reach = distance;
        }
    const std::size_t choice = std::exchange(m_remaining[farthest], m_remaining.back());
    m_remaining.pop_back();

    const Embedding& chosen = m_candidates[choice];
    m_centroid.resize(chosen.size());
    for (std::size_t axis = 0; axis < chosen.size(); ++axis)
        m_centroid[axis] += (chosen[axis] - m_centroid[axis]) / static_cast<float>(chosenBefore + 1);
    return choice;
}

std::vector<std::size_t> selectDiverse(std::vector<Embedding> candidates, std::size_t count,
                                       std::uint64_t seed) {
    std::vector<std::size_t> choices(std::min(count, candidates.size()));
    DiverseSelection selection(std::move(candidates), seed);
    std::ranges::generate(choices, [&] { return *selection.next(); });
    return choices;
}

} // namespace culprit
