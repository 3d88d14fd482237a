#include "core/rank/Signal.h"

namespace culprit {
namespace {

/// The IR's own classes mostly do as a transform tells them.
Feature measureInfrastructure(const Evidence& evidence, const ProbeMap& probes) {
    return eachProbe(
        evidence, [&](std::size_t index) { return probes.isInfrastructure(evidence.scene().probes[index]); });
}

} // namespace

const Signal infrastructureSignal{"infrastructure", Message::tr("it is in the IR's own classes"),
                                  measureInfrastructure};

} // namespace culprit
