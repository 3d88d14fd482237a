#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// What nine in ten failing runs execute.
BitSet essentialProbes(const Evidence& evidence, const ProbeMap& probes) {
    const std::vector<ProbeId>& scene = evidence.scene().probes;
    BitSet essential(scene.size());
    for (std::size_t index = 0; index < scene.size(); ++index)
        if (10 * evidence.failingHits(index) > 9 * evidence.failingRunCount() &&
            !probes.isInfrastructure(scene[index]))
            essential.insert(index);
    return essential;
}

/// A passing run skips the fault or something it needs. The less it skips, the more that points at each part.
Feature measureNearestRun(const Evidence& evidence, const ProbeMap& probes) {
    Feature distances(evidence.scene().probes.size());
    constexpr double leastDistance = 13;
    const BitSet essential = essentialProbes(evidence, probes);
    std::multimap<std::size_t, const BitSet*> byDistance;
    for (const Evidence::PassingRun& run : evidence.passingRuns())
        byDistance.emplace((essential - run.covered).count(), &run.covered);

    BitSet unskipped(distances.size());
    for (std::size_t index = 0; index < distances.size(); ++index)
        unskipped.insert(index);
    const auto assign = [&](const BitSet& skipped, std::size_t distance) {
        const double feature = std::log2(leastDistance + static_cast<double>(distance));
        skipped.forEach([&](std::size_t index) { distances[index] = feature; });
    };
    for (const auto& [distance, covered] : byDistance) {
        const BitSet skipped = unskipped - *covered;
        assign(skipped, distance);
        unskipped = unskipped - skipped;
    }
    assign(unskipped, essential.count());
    return distances;
}

} // namespace

const Signal nearestRunSignal{"nearest run",
                              Message::tr("for the distance of the nearest passing run that skips it"),
                              measureNearestRun};

} // namespace culprit
