#include "core/search/Scheduler.h"

namespace culprit {
namespace {

double yieldOf(const VariantStream::Tally& tally) {
    return tally.runs == 0 ? 0 : tally.novel / tally.seconds;
}

/// The numbers of the `count` highest scores, in ascending order.
std::vector<std::uint32_t> leadersOf(const std::map<std::uint32_t, double>& scores, std::size_t count) {
    std::vector<std::pair<std::uint32_t, double>> best(std::min(count, scores.size()));
    std::partial_sort_copy(scores.begin(), scores.end(), best.begin(), best.end(),
                           [](const auto& left, const auto& right) { return left.second > right.second; });
    std::vector<std::uint32_t> numbers(best.size());
    std::ranges::transform(best, numbers.begin(), [](const auto& entry) { return entry.first; });
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace

std::optional<std::size_t> nextStream(std::span<const VariantStream::Tally> tallies) {
    double totalYield = 1e-9;
    for (const VariantStream::Tally& tally : tallies)
        totalYield += yieldOf(tally);
    const auto progress = [&](const VariantStream::Tally& tally) {
        // Passing runs are the rarer kind, so a stream that finds any is never starved.
        const double leastShare = tally.passing > 0 ? 0.2 : 0.05;
        return tally.seconds / std::max(leastShare, yieldOf(tally) / totalYield);
    };
    std::optional<std::size_t> next;
    for (std::size_t index = 0; index < tallies.size(); ++index)
        if (!tallies[index].exhausted && (!next || progress(tallies[index]) < progress(tallies[*next])))
            next = index;
    return next;
}

void Stability::observe(const Scores& scores, const VariantStream::Tally& total) {
    std::vector<std::uint32_t> leaders;
    for (const auto& group :
         {leadersOf(scores.files, 1), leadersOf(scores.functions, 1), leadersOf(scores.functions, 3)})
        leaders.insert(leaders.end(), group.begin(), group.end());
    if (std::exchange(m_leaders, leaders) != leaders)
        m_runsAtLastChange = total.runs;
}

bool Stability::isReached(const VariantStream::Tally& total) const {
    // Accuracy levels off at the first pair of figures; the second ends a race between two suspects.
    const auto exceeds = [&](int runs, double seconds) {
        return total.runs >= runs || total.seconds >= seconds;
    };
    const bool isSteady = total.passing > 0 && 3 * m_runsAtLastChange <= 2 * total.runs;
    return isSteady ? exceeds(750, 7) : exceeds(1300, 14);
}

} // namespace culprit
