#pragma once

#include <cstddef>

namespace culprit {

struct LocSeqOptions {
    std::size_t population = 30;
    double crossoverProbability = 0.5;
    /// For each pass of a child.
    double mutationProbability = 0.3;
    /// The search ends after this many generations without a fitter sequence.
    int patience = 20;
    /// When off, a sequence may lack passes of the failing one.
    bool constrained = true;
    /// When off, every generation is drawn afresh from the failing sequence.
    bool genetic = true;

    static constexpr int leastPopulation = 2;
    static constexpr int mostPopulation = 500;
};

} // namespace culprit
