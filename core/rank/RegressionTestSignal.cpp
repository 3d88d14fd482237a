#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

/// Each of LLVM's own tests is a passing run, and a fault in code that many execute would have been noticed.
Feature measureRegressionTests(const Evidence& evidence, const ProbeMap& probes) {
    return eachProbe(evidence, [&](std::size_t index) {
        return std::log2(2 + probes.testsOf(evidence.scene().probes[index]));
    });
}

Message explainRegressionTests(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    constexpr ProbeMap::TestCount few = 20;
    const ProbeId probe = evidence.scene().probes[suspect.front()];
    const ProbeMap::TestCount tests = probes.testsOf(probe);
    if (tests > few)
        return {};
    if (tests > 1)
        return Message::tr("Only %1 of LLVM's small regression tests go this way through line %2.")
            .arg(tests, probes.lineOf(probe));
    return (tests == 0
                ? Message::tr("None of LLVM's small regression tests goes this way through line %1.")
                : Message::tr("Only 1 of LLVM's small regression tests goes this way through line %1."))
        .arg(probes.lineOf(probe));
}

} // namespace

const Signal regressionTestSignal{"regression tests",
                                  Message::tr("for LLVM's regression tests that execute it"),
                                  measureRegressionTests, explainRegressionTests};

} // namespace culprit
