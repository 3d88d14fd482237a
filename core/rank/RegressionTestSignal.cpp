#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// Each of LLVM's own tests is a passing run, and a fault in code that many execute would have been noticed.
void weigh(const Evidence& evidence, const ProbeMap& probes, std::span<double> weights) {
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] /= std::pow(2 + probes.testsOf(evidence.scene().probes[index]), 1.25);
}

QString reason(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    constexpr ProbeMap::TestCount few = 20;
    const ProbeId probe = evidence.scene().probes[suspect.front()];
    const ProbeMap::TestCount tests = probes.testsOf(probe);
    if (tests > few)
        return {};
    return QString("%1 of LLVM's small regression tests %2 this way through line %3.")
        .arg(tests == 0 ? QString("None") : QString("Only %1").arg(tests), tests > 1 ? "go" : "goes")
        .arg(probes.lineOf(probe));
}

} // namespace

const Signal regressionTestSignal{"regression tests", weigh, reason};

} // namespace culprit
