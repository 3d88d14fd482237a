#pragma once

#include "core/rank/Weights.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace culprit {

/// One bug's evidence, and where its fix lies.
struct LabelledFeatures {
    Features features;
    /// For each probe, whether the fix changed its function.
    std::vector<bool> isFixed;
};

struct Fit {
    Weights weights{};
    double likelihood = 0;
    Weights gradient{};
};

inline Fit evaluate(const Weights& weights, std::span<const LabelledFeatures> bugs) {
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

/// The weights that give the fixed functions the greatest share, in geometric mean over the bugs, with a
/// small penalty on large weights. Bugs whose fix has no probe in the scene say nothing.
inline Weights fitWeights(std::span<const LabelledFeatures> bugs) {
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

/// The text of `resources/ranking-weights.json`.
inline QByteArray weightsFile(const Weights& weights) {
    QJsonObject json;
    for (std::size_t signal = 0; signal < weights.size(); ++signal)
        json[allSignals[signal]->name] = weights[signal];
    return QJsonDocument(json).toJson();
}

} // namespace culprit
