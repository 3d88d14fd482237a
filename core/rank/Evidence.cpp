#include "core/rank/Evidence.h"

#include <numeric>

namespace culprit {
namespace {

template <typename Count>
int totalOf(std::span<const Evidence::Counts> all, Count count) {
    return std::transform_reduce(all.begin(), all.end(), 0, std::plus(), count);
}

} // namespace

void Evidence::Counts::add(const BitSet& covered) {
    ++runs;
    covered.forEach([&](std::size_t index) { ++hits[index]; });
}

Evidence::Evidence(Scene scene, Repeats repeats)
    : m_scene(std::move(scene)), m_repeats(repeats), m_whenAvoided(m_scene.probes.size()) {
    const Counts empty{0, std::vector<int>(m_scene.probes.size())};
    m_failing.fill(empty);
    m_passing.fill(empty);
    m_failingAlike = empty;
}

std::optional<std::size_t> Evidence::indexOf(ProbeId probe) const {
    const auto found = std::ranges::lower_bound(m_scene.probes, probe);
    if (found == m_scene.probes.end() || *found != probe)
        return std::nullopt;
    return found - m_scene.probes.begin();
}

int Evidence::failingRunCount() const {
    return 1 + totalOf(m_failing, std::mem_fn(&Counts::runs));
}

int Evidence::passingRunCount() const {
    return totalOf(m_passing, std::mem_fn(&Counts::runs));
}

int Evidence::failingHits(std::size_t index) const {
    return 1 + totalOf(m_failing, [&](const Counts& counts) { return counts.hits[index]; });
}

int Evidence::passingHits(std::size_t index) const {
    return totalOf(m_passing, [&](const Counts& counts) { return counts.hits[index]; });
}

bool Evidence::add(Origin origin, const Variant& variant, RunVerdict verdict, const BitSet& covered) {
    if (variant.avoidedBranch)
        m_whenAvoided[*indexOf(*variant.avoidedBranch)] = verdict;
    if (!isEvidence(verdict))
        return false;
    const bool passes = verdict == RunVerdict::Passes;
    const bool isNew = m_seen.insert(qHashMulti(covered.hash(), passes, static_cast<int>(origin))).second;
    if (isNew || m_repeats == Repeats::Counted) {
        (passes ? m_passing : m_failing)[static_cast<std::size_t>(origin)].add(covered);
        const auto isSkipped = [&](ProbeId probe) {
            return indexOf(probe) && !covered.contains(*indexOf(probe));
        };
        if (!passes && origin == Origin::Program && std::ranges::none_of(m_scene.rewrite, isSkipped))
            m_failingAlike.add(covered);
    }
    if (isNew && passes)
        m_passingRuns.push_back({origin, variant, covered, covered.count()});
    return isNew;
}

} // namespace culprit
