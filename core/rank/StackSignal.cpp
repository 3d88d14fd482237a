#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// The transforms and analyses on the stack, innermost first, each by its innermost frame.
ProbeStack callers(const Scene& scene, const ProbeMap& probes) {
    ProbeStack frames;
    for (const ProbeId frame : probes.withoutInfrastructure(scene.stack)) {
        const auto isItsFunction = [&](ProbeId other) {
            return probes.functionOf(other) == probes.functionOf(frame);
        };
        if (std::ranges::none_of(frames, isItsFunction))
            frames.push_back(frame);
    }
    return frames;
}

void weigh(const Evidence& evidence, const ProbeMap& probes, std::span<double> weights) {
    constexpr double innermostFactor = 16;
    const Scene& scene = evidence.scene();
    std::map<std::uint32_t, double> factors;
    double depth = 0;
    for (const ProbeId frame : callers(scene, probes))
        factors[probes.functionOf(frame)] = std::pow(innermostFactor, 1 / ++depth);
    for (std::size_t index = 0; index < weights.size(); ++index)
        if (const auto found = factors.find(probes.functionOf(scene.probes[index])); found != factors.end())
            weights[index] *= found->second;
}

QString reason(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    const Scene& scene = evidence.scene();
    const ProbeStack frames = callers(scene, probes);
    const auto frame = std::ranges::find(frames, probes.functionOf(scene.probes[suspect.front()]),
                                         [&](ProbeId probe) { return probes.functionOf(probe); });
    if (frame == frames.end())
        return {};
    return QString("Line %1 is frame %2 of the %3, not counting the IR's own classes.")
        .arg(probes.lineOf(*frame))
        .arg(frame - frames.begin() + 1)
        .arg(scene.kind == FailureKind::Crash ? "stack at the crash"
                                              : "stack that all samples of the loop share");
}

} // namespace

const Signal stackSignal{"stack", weigh, reason};

} // namespace culprit
