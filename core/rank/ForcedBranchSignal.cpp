#include "core/rank/Signal.h"

namespace culprit {
namespace {

/// These are the answers that the failure relied on, wherever in a pass or an analysis they were given.
void weigh(const Evidence& evidence, const ProbeMap& /*probes*/, std::span<double> weights) {
    constexpr double factor = 6;
    for (std::size_t index = 0; index < weights.size(); ++index)
        if (evidence.whenAvoided(index) == RunVerdict::Passes)
            weights[index] *= factor;
}

QString reason(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    const auto cure = std::ranges::find(suspect, RunVerdict::Passes,
                                        [&](std::size_t index) { return evidence.whenAvoided(index); });
    if (cure == suspect.end())
        return {};
    const ProbeId probe = evidence.scene().probes[*cure];
    return QString("The failure goes away if a condition on line %1 is forced to %2.")
        .arg(probes.lineOf(probe))
        .arg(probes.kindOf(probe) == probes::SiteKind::BranchTrue ? "false" : "true");
}

} // namespace

const Signal forcedBranchSignal{"forced branches", weigh, reason};

} // namespace culprit
