#include "core/rank/Signal.h"

namespace culprit {
namespace {

/// The IR's own classes mostly do as a transform tells them.
void weigh(const Evidence& evidence, const ProbeMap& probes, std::span<double> weights) {
    constexpr double factor = 0.2;
    for (std::size_t index = 0; index < weights.size(); ++index)
        if (probes.isInfrastructure(evidence.scene().probes[index]))
            weights[index] *= factor;
}

} // namespace

const Signal infrastructureSignal{"infrastructure", weigh};

} // namespace culprit
