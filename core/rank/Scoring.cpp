#include "core/rank/Scoring.h"

#include <cmath>

namespace culprit {

Scores scoreAsPublished(const Evidence& evidence, const ProbeMap& probes) {
    Scores scores;
    std::map<std::uint32_t, int> functionSizes;
    std::map<std::uint32_t, int> fileSizes;
    for (std::size_t index = 0; index < evidence.scene().probes.size(); ++index) {
        const ProbeId probe = evidence.scene().probes[index];
        const int passing = evidence.passing(Origin::Sequence).hits[index] + evidence.passing(Origin::Program).hits[index];
        const double ochiai = scores.probes.emplace_back(1 / std::sqrt(1.0 + passing));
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

Scores scoreBySignals(const Evidence& evidence, const ProbeMap& probes) {
    Scores scores;
    const Scene& scene = evidence.scene();
    const auto& failing = evidence.failing(Origin::Program);
    const auto& passing = evidence.passing(Origin::Program);
    double total = 0;
    for (std::size_t index = 0; index < scene.probes.size(); ++index) {
        const double hits = 1.0 + failing.hits[index];
        const double ochiai = hits / std::sqrt((1.0 + failing.runs) * (hits + passing.hits[index]));
        const double recency = std::pow(100.0 + static_cast<double>(scene.ages[index]), -0.3);
        total += scores.probes.emplace_back(std::pow(ochiai, 6) * recency *
                                            (probes.isInfrastructure(scene.probes[index]) ? 0.05 : 1));
    }
    for (std::size_t index = 0; index < scene.probes.size(); ++index) {
        scores.probes[index] /= total;
        scores.functions[probes.functionOf(scene.probes[index])] += scores.probes[index];
        scores.files[probes.fileOf(scene.probes[index])] += scores.probes[index];
    }
    return scores;
}

} // namespace culprit
