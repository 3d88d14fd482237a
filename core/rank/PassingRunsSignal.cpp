#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// Runs with a forced branch are left out: they often execute the fault and pass only because its result is
/// not used.
void weigh(const Evidence& evidence, const ProbeMap& /*probes*/, std::span<double> weights) {
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] /= std::sqrt(1 + evidence.passing(Origin::Program).hits[index] +
                                    evidence.passing(Origin::Sequence).hits[index]);
}

} // namespace

const Signal passingRunsSignal{"passing runs", weigh};

} // namespace culprit
