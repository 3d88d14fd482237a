#include "core/bench/Baselines.h"

namespace culprit {

Scores scoreByStackTrace(const Evidence& evidence, const ProbeMap& probes) {
    const Scene& scene = evidence.scene();
    Scores scores = sumScores(std::vector<double>(scene.probes.size()), scene, probes);
    if (scene.kind == FailureKind::WrongCode || scene.kind == FailureKind::InvalidIr)
        return scores;
    double depth = 0;
    for (const ProbeId frame : scene.stack) {
        const double score = 1 / ++depth;
        if (probes.isInfrastructure(frame))
            continue;
        for (double* best :
             {&scores.functions[probes.functionOf(frame)], &scores.files[probes.fileOf(frame)]})
            *best = std::max(*best, score);
    }
    return scores;
}

Scores scoreBySize(const Evidence& evidence, const ProbeMap& probes) {
    std::vector<double> weights;
    for (const ProbeId probe : evidence.scene().probes)
        weights.push_back(probes.pathOf(probe).contains(u"/Transforms/") ? 1 : 0);
    return sumScores(std::move(weights), evidence.scene(), probes);
}

} // namespace culprit
