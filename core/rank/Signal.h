#pragma once

#include "core/rank/Evidence.h"
#include "core/toolchain/ProbeMap.h"

#include <array>
#include <span>

namespace culprit {

/// Some of a scene's probes, by index, the most suspicious first.
using ProbeIndices = std::span<const std::size_t>;

/// A number for each probe of the scene.
using Feature = std::vector<double>;

/// One kind of evidence. It only measures: what that is worth is up to the weights.
struct Signal {
    /// That of its weight, and of its term in a saved ranking.
    const char* name;
    /// What its factor is for, in a formula.
    Message title;
    Feature (*measure)(const Evidence& evidence, const ProbeMap& probes);
    /// What it has against a suspect, as a sentence, or nothing. Null if the suspect's counts say it all.
    Message (*reason)(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) = nullptr;
};

extern const Signal stackSignal, editSignal, forcedBranchSignal, regressionTestSignal, failingAlikeSignal,
    failingProgramsSignal, otherFailingRunsSignal, passingRunsSignal, nearestRunSignal, infrastructureSignal;

inline constexpr std::array allSignals{&stackSignal,
                                       &editSignal,
                                       &forcedBranchSignal,
                                       &regressionTestSignal,
                                       &failingAlikeSignal,
                                       &failingProgramsSignal,
                                       &otherFailingRunsSignal,
                                       &passingRunsSignal,
                                       &nearestRunSignal,
                                       &infrastructureSignal};

/// From a function of a probe's index in the scene.
template <typename Measure>
Feature eachProbe(const Evidence& evidence, Measure measure) {
    Feature feature(evidence.scene().probes.size());
    for (std::size_t index = 0; index < feature.size(); ++index)
        feature[index] = measure(index);
    return feature;
}

} // namespace culprit
