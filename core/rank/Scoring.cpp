#include "core/rank/Scoring.h"

#include <cmath>
#include <numeric>

namespace culprit {

Scores scoreAsPublished(const Evidence& evidence, const ProbeMap& probes) {
    Scores scores;
    std::map<std::uint32_t, int> functionSizes;
    std::map<std::uint32_t, int> fileSizes;
    for (std::size_t index = 0; index < evidence.scene().probes.size(); ++index) {
        const ProbeId probe = evidence.scene().probes[index];
        const double ochiai = scores.probes.emplace_back(1 / std::sqrt(1.0 + evidence.passingHits(index)));
        scores.functions[probes.functionOf(probe)] += ochiai;
        scores.files[probes.fileOf(probe)] += ochiai;
        ++functionSizes[probes.functionOf(probe)];
        ++fileSizes[probes.fileOf(probe)];
    }
    for (auto& [function, score] : scores.functions)
        score /= functionSizes[function];
    for (auto& [file, score] : scores.files)
        score /= fileSizes[file];
    return scores;
}

Scores sumScores(std::vector<double> weights, const Scene& scene, const ProbeMap& probes) {
    const double total = std::reduce(weights.begin(), weights.end());
    Scores scores{std::move(weights)};
    for (std::size_t index = 0; index < scene.probes.size(); ++index) {
        const double share = scores.probes[index] /= total > 0 ? total : 1;
        scores.functions[probes.functionOf(scene.probes[index])] += share;
        scores.files[probes.fileOf(scene.probes[index])] += share;
    }
    return scores;
}

Scores scoreBySignals(const Evidence& evidence, const ProbeMap& probes, const Weights& weights) {
    return sumScores(combine(measureSignals(evidence, probes), weights), evidence.scene(), probes);
}

Confidence confidenceIn(const Scores& scores) {
    double lead = 0;
    for (const auto& [function, share] : scores.functions)
        lead = std::max(lead, share);
    return lead >= 0.65 ? Confidence::High : lead >= 0.35 ? Confidence::Medium : Confidence::Low;
}

} // namespace culprit
