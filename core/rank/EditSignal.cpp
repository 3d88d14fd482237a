#include "core/rank/Signal.h"

namespace culprit {
namespace {

/// By function, the line that made or changed an offending instruction, as opposed to one of its operands.
std::map<std::uint32_t, int> editingLines(const Scene& scene, const ProbeMap& probes) {
    std::map<std::uint32_t, int> lines;
    for (const RunTrace::Edit& edit : scene.edits) {
        const ProbeStack editors = probes.withoutInfrastructure(edit.stack);
        if (edit.blame <= Scene::directBlame && !editors.empty())
            lines.emplace(probes.functionOf(editors.front()), probes.lineOf(editors.front()));
    }
    return lines;
}

void weigh(const Evidence& evidence, const ProbeMap& probes, std::span<double> weights) {
    constexpr double factor = 1.4;
    const std::map<std::uint32_t, int> lines = editingLines(evidence.scene(), probes);
    for (std::size_t index = 0; index < weights.size(); ++index)
        if (lines.contains(probes.functionOf(evidence.scene().probes[index])))
            weights[index] *= factor;
}

QString reason(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    const Scene& scene = evidence.scene();
    const std::map<std::uint32_t, int> lines = editingLines(scene, probes);
    const auto found = lines.find(probes.functionOf(scene.probes[suspect.front()]));
    if (found == lines.end())
        return {};
    return QString(isExhaustion(scene.kind) ? "Line %1 keeps changing the IR."
                                            : "Line %1 made or changed the offending instruction.")
        .arg(found->second);
}

} // namespace

const Signal editSignal{"edits", weigh, reason};

} // namespace culprit
