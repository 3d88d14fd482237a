#include "core/rank/Signal.h"

#include <QHash>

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

Feature measureStack(const Evidence& evidence, const ProbeMap& probes) {
    const Scene& scene = evidence.scene();
    QHash<std::uint32_t, double> nearness;
    double depth = 0;
    for (const ProbeId frame : callers(scene, probes))
        nearness[probes.functionOf(frame)] = 1 / ++depth;
    return eachProbe(
        evidence, [&](std::size_t index) { return nearness.value(probes.functionOf(scene.probes[index])); });
}

Message explainStack(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    const Scene& scene = evidence.scene();
    const ProbeStack frames = callers(scene, probes);
    const auto frame = std::ranges::find(frames, probes.functionOf(scene.probes[suspect.front()]),
                                         [&](ProbeId probe) { return probes.functionOf(probe); });
    if (frame == frames.end())
        return {};
    return Message::tr("Line %1 is frame %2 of the %3, not counting the IR's own classes.")
        .arg(probes.lineOf(*frame), frame - frames.begin() + 1,
             scene.kind == FailureKind::Crash ? Message::tr("stack at the crash")
                                              : Message::tr("stack that all samples of the loop share"));
}

} // namespace

const Signal stackSignal{"stack", Message::tr("its function is on the stack"), measureStack, explainStack};

} // namespace culprit
