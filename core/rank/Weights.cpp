#include "core/rank/Weights.h"

#include "core/support/Files.h"

#include <QJsonDocument>

#include <cmath>

namespace culprit {

Features measureSignals(const Evidence& evidence, const ProbeMap& probes) {
    Features features;
    std::ranges::transform(allSignals, features.begin(),
                           [&](const Signal* signal) { return signal->measure(evidence, probes); });
    return features;
}

const Weights& bundledWeights() {
    static const Weights bundled = [] {
        const QJsonDocument file = QJsonDocument::fromJson(readFile(":/ranking-weights.json"));
        Weights weights;
        std::ranges::transform(allSignals, weights.begin(),
                               [&](const Signal* signal) { return file[signal->name].toDouble(); });
        return weights;
    }();
    return bundled;
}

std::vector<double> combine(const Features& features, const Weights& weights) {
    std::vector<double> sums(features.front().size());
    for (std::size_t signal = 0; signal < weights.size(); ++signal)
        for (std::size_t index = 0; index < sums.size(); ++index)
            sums[index] += weights[signal] * features[signal][index];
    for (double& sum : sums)
        sum = std::exp2(sum);
    return sums;
}

} // namespace culprit
