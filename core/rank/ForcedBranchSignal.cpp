#include "core/rank/Signal.h"

namespace culprit {
namespace {

/// These are the answers that the failure relied on, wherever in a pass or an analysis they were given.
Feature measureForcedBranches(const Evidence& evidence, const ProbeMap& /*probes*/) {
    return eachProbe(evidence,
                     [&](std::size_t index) { return evidence.whenAvoided(index) == RunVerdict::Passes; });
}

Message explainForcedBranches(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    const auto cure = std::ranges::find(suspect, RunVerdict::Passes,
                                        [&](std::size_t index) { return evidence.whenAvoided(index); });
    if (cure == suspect.end())
        return {};
    const ProbeId probe = evidence.scene().probes[*cure];
    return Message::tr("The failure goes away if a condition on line %1 is forced to %2.")
        .arg(probes.lineOf(probe), probes.kindOf(probe) == probes::SiteKind::BranchTrue ? "false" : "true");
}

} // namespace

const Signal forcedBranchSignal{"forced branches",
                                Message::tr("forcing the condition the other way cures the failure"),
                                measureForcedBranches, explainForcedBranches};

} // namespace culprit
