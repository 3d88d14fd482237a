#include "core/bench/WeightFit.h"

#include <cmath>

namespace culprit {
namespace {

struct Fit {
    Weights weights{};
    double likelihood = 0;
    Weights gradient{};
};

Fit evaluate(const Weights& weights, std::span<const LabelledFeatures> bugs) {
    constexpr double penalty = 0.05;
    Fit fit{weights};
    for (const auto& [features, isFixed] : bugs) {
        const std::vector<double> products = combine(features, weights);
        double all = 0;
        double fixed = 0;
        for (std::size_t probe = 0; probe < products.size(); ++probe) {
            all += products[probe];
            fixed += isFixed[probe] ? products[probe] : 0;
        }
        if (std::ranges::none_of(isFixed, std::identity()))
            continue;
        fit.likelihood += std::log2(fixed / all);
        for (std::size_t signal = 0; signal < weights.size(); ++signal)
            for (std::size_t probe = 0; probe < products.size(); ++probe)
                fit.gradient[signal] +=
                    features[signal][probe] * products[probe] * ((isFixed[probe] ? 1 / fixed : 0) - 1 / all);
    }
    for (std::size_t signal = 0; signal < weights.size(); ++signal) {
        fit.likelihood -= penalty * weights[signal] * weights[signal];
        fit.gradient[signal] -= 2 * penalty * weights[signal];
    }
    return fit;
}

} // namespace

Weights fitWeights(std::span<const LabelledFeatures> bugs) {
    constexpr int rounds = 600;
    Fit best = evaluate({}, bugs);
    double stride = 1e-3;
    // Gradient ascent, with a stride that grows for as long as it gains.
    for (int round = 0; round < rounds; ++round) {
        Weights next = best.weights;
        for (std::size_t signal = 0; signal < next.size(); ++signal)
            next[signal] += stride * best.gradient[signal];
        const Fit tried = evaluate(next, bugs);
        const bool gains = tried.likelihood > best.likelihood;
        stride *= gains ? 1.5 : 0.4;
        if (gains)
            best = tried;
    }
    return best.weights;
}

} // namespace culprit
