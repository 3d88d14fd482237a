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

Feature measureEdits(const Evidence& evidence, const ProbeMap& probes) {
    const std::map<std::uint32_t, int> lines = editingLines(evidence.scene(), probes);
    return eachProbe(evidence, [&](std::size_t index) {
        return lines.contains(probes.functionOf(evidence.scene().probes[index]));
    });
}

Message explainEdits(const Evidence& evidence, const ProbeMap& probes, ProbeIndices suspect) {
    const Scene& scene = evidence.scene();
    const std::map<std::uint32_t, int> lines = editingLines(scene, probes);
    const auto found = lines.find(probes.functionOf(scene.probes[suspect.front()]));
    if (found == lines.end())
        return {};
    return (isExhaustion(scene.kind) ? Message::tr("Line %1 keeps changing the IR.")
                                     : Message::tr("Line %1 made or changed the offending instruction."))
        .arg(found->second);
}

} // namespace

const Signal editSignal{"edits", Message::tr("its function made the offending edit"), measureEdits,
                        explainEdits};

} // namespace culprit
