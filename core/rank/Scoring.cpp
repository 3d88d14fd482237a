#include "core/rank/Scoring.h"

#include <cmath>
#include <numeric>
#include <set>

namespace culprit {

Scores scoreAsPublished(const Evidence& evidence, const ProbeMap& probes) {
    Scores scores;
    std::map<std::uint32_t, int> functionSizes;
    std::map<std::uint32_t, int> fileSizes;
    for (std::size_t index = 0; index < evidence.scene().probes.size(); ++index) {
        const ProbeId probe = evidence.scene().probes[index];
        const int passing =
            evidence.passing(Origin::Sequence).hits[index] + evidence.passing(Origin::Program).hits[index];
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

Scores scoreBySignals(const Evidence& evidence, const ProbeMap& probes, const Signal*) {
    const Scene& scene = evidence.scene();
    std::set<std::uint32_t> onTop;
    const auto mark = [&](const ProbeStack& s) {
        int n = 0;
        for (auto p : s)
            if (!probes.isInfrastructure(p) && n++ < 3)
                onTop.insert(probes.functionOf(p));
    };
    if (scene.kind == FailureKind::Crash)
        mark(scene.stack);
    for (auto& e : scene.edits)
        mark(e.stack);
    std::vector<double> w;
    for (std::size_t index = 0; index < scene.probes.size(); ++index) {
        double hits = 1, runs = 1, pass = 0;
        for (Origin o : origins) {
            hits += evidence.failing(o).hits[index];
            runs += evidence.failing(o).runs;
            pass += evidence.passing(o).hits[index];
        }
        w.push_back(std::pow(hits / runs, 4) / (1 + pass) *
                    (onTop.contains(probes.functionOf(scene.probes[index])) ? 20 : 1) *
                    (probes.isInfrastructure(scene.probes[index]) ? 0.02 : 1));
    }
    return sumScores(w, scene, probes);
}

} // namespace culprit
