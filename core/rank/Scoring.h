#pragma once

#include "core/model/Ranking.h"
#include "core/rank/Weights.h"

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

/// Gives each probe its share of all `weights`, and each function and file the sum of its probes' shares.
Scores sumScores(std::vector<double> weights, const Scene& scene, const ProbeMap& probes);

/// The default method's scores.
Scores scoreBySignals(const Evidence& evidence, const ProbeMap& probes,
                      const Weights& weights = bundledWeights());

/// How likely the function that leads those scores is the faulty one.
Confidence confidenceIn(const Scores& scores);

} // namespace culprit
