#pragma once

#include "core/rank/Evidence.h"

#include <map>

namespace culprit {

/// How suspicious each part of the scene is, from 0 to 1.
struct Scores {
    /// By index in the scene.
    std::vector<double> probes;
    /// By number in the probe map.
    std::map<std::uint32_t, double> functions;
    std::map<std::uint32_t, double> files;
};

/// As LocSeq, DiWi and RecBi publish it: Ochiai with one failing run, and the mean over a function or file.
Scores scoreAsPublished(const Evidence& evidence, const ProbeMap& probes);

/// The default method's formula.
struct Signal;
Scores scoreBySignals(const Evidence& evidence, const ProbeMap& probes, const Signal* without = nullptr);
Scores sumScores(std::vector<double> weights, const Scene& scene, const ProbeMap& probes);

} // namespace culprit
