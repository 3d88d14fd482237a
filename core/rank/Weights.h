#pragma once

#include "core/rank/Signal.h"

namespace culprit {

// The default method's ranker. A probe's score is its share of 2 ^ Σ weight × feature.

/// In the order of `allSignals`.
using Features = std::array<Feature, allSignals.size()>;
using Weights = std::array<double, allSignals.size()>;

Features measureSignals(const Evidence& evidence, const ProbeMap& probes);

/// Those of `resources/ranking-weights.json`. A signal that is not in it counts for nothing.
const Weights& bundledWeights();

/// For each probe, the product of all signals' factors.
std::vector<double> combine(const Features& features, const Weights& weights);

} // namespace culprit
