#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// The fault runs in every failure. A program that goes wrong in another rewrite may have met another fault,
/// and another sequence or a forced branch often has, so those count for less.
void weigh(const Evidence& evidence, const ProbeMap& /*probes*/, std::span<double> weights) {
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const auto skips = [&](Origin origin) { return evidence.failing(origin).skips(index); };
        weights[index] /= std::pow(1 + evidence.failingAlike().skips(index), 2) *
                          (1 + skips(Origin::Program)) *
                          std::pow(1 + skips(Origin::Sequence) + skips(Origin::Branch), 0.25);
    }
}

} // namespace

const Signal failingRunsSignal{"failing runs", weigh};

} // namespace culprit
