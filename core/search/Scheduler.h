#pragma once

#include "core/rank/Scoring.h"
#include "core/search/VariantStream.h"

// How the default method spends its runs. It goes by counts and estimated cost, never by the clock, so that a
// seed fixes the result.
namespace culprit {

/// The stream furthest behind its share of the work, which follows its new evidence per unit of cost. Nothing
/// once all are exhausted.
std::optional<std::size_t> nextStream(std::span<const VariantStream::Tally> tallies);

/// Watches the leading suspects to tell when more runs are unlikely to change them.
class Stability {
public:
    void observe(const Scores& scores, const VariantStream::Tally& total);
    [[nodiscard]] bool isReached(const VariantStream::Tally& total) const;

private:
    std::vector<std::uint32_t> m_leaders;
    int m_runsAtLastChange = 0;
};

} // namespace culprit
