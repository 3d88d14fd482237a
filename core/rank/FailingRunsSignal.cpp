#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// The fault runs in every failure. Another sequence or a forced branch can also fail by a fault of its own,
/// so those count for far less than a program does.
void weigh(const Evidence& evidence, const ProbeMap& /*probes*/, std::span<double> weights) {
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const auto skips = [&](Origin origin) {
            return evidence.failing(origin).runs - evidence.failing(origin).hits[index];
        };
        weights[index] /= std::pow(1 + skips(Origin::Program), 2) *
                          std::pow(1 + skips(Origin::Sequence) + skips(Origin::Branch), 0.25);
    }
}

} // namespace

const Signal failingRunsSignal{"failing runs", weigh};

} // namespace culprit
