#pragma once

#include "core/rank/Evidence.h"

namespace culprit {

/// Some of a scene's probes, by index, the most suspicious first.
using ProbeIndices = std::span<const std::size_t>;

/// One kind of evidence. A probe's weight is the product of the factors that all signals give it.
struct Signal {
    const char* name;
    /// Multiplies the weight of each probe of the scene by its factor.
    void (*weigh)(const Evidence& evidence, const ProbeMap& probes, std::span<double> weights);
    /// What it has against a suspect, as a sentence, or nothing. Null if the suspect's counts say it all.
    QString (*reason)(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) = nullptr;
};

extern const Signal failingRunsSignal, passingRunsSignal, nearestRunSignal, forcedBranchSignal, stackSignal,
    editSignal, regressionTestSignal, infrastructureSignal;

inline constexpr std::array allSignals{&stackSignal,          &editSignal,          &forcedBranchSignal,
                                       &regressionTestSignal, &failingRunsSignal,   &passingRunsSignal,
                                       &nearestRunSignal,     &infrastructureSignal};

} // namespace culprit
