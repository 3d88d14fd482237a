#include "core/rank/Signal.h"

#include <cmath>

namespace culprit {
namespace {

// The fault runs in every failure. But a program that goes wrong in another rewrite may have met another
// fault, and another sequence or a forced branch often has, so the three are counted apart.

Feature skipsOfFailingAlike(const Evidence& evidence, const ProbeMap& /*probes*/) {
    return eachProbe(evidence,
                     [&](std::size_t index) { return std::log2(1 + evidence.failingAlike().skips(index)); });
}

Feature skipsOfFailingPrograms(const Evidence& evidence, const ProbeMap& /*probes*/) {
    return eachProbe(evidence, [&](std::size_t index) {
        return std::log2(1 + evidence.failing(Origin::Program).skips(index));
    });
}

Feature skipsOfOtherFailingRuns(const Evidence& evidence, const ProbeMap& /*probes*/) {
    return eachProbe(evidence, [&](std::size_t index) {
        return std::log2(1 + evidence.failing(Origin::Sequence).skips(index) +
                         evidence.failing(Origin::Branch).skips(index));
    });
}

/// Runs with a forced branch are left out: they often execute the fault and pass only because its result is
/// not used.
Feature hitsOfPassingRuns(const Evidence& evidence, const ProbeMap& /*probes*/) {
    return eachProbe(evidence, [&](std::size_t index) {
        return std::log2(1 + evidence.passing(Origin::Program).hits[index] +
                         evidence.passing(Origin::Sequence).hits[index]);
    });
}

} // namespace

const Signal failingAlikeSignal{"failing runs", Message::tr("for the runs that fail alike and skip it"),
                                skipsOfFailingAlike};
const Signal failingProgramsSignal{"failing programs", Message::tr("for the failing programs that skip it"),
                                   skipsOfFailingPrograms};
const Signal otherFailingRunsSignal{
    "other failing runs", Message::tr("for the other failing runs that skip it"), skipsOfOtherFailingRuns};
const Signal passingRunsSignal{"passing runs", Message::tr("for the passing runs that execute it"),
                               hitsOfPassingRuns};

} // namespace culprit
