#include "core/hunt/FaultSite.h"

#include "core/isolate/Scene.h"

#include <QRegularExpression>

namespace culprit {

QString siteKey(const SourcePlace& place) {
    return place.function + " in " + place.path.section('/', -1);
}

QString messageKey(const Failure& failure) {
    // The verifier may notice only after a later pass, so the pass counts only where many bugs share the
    // words.
    static const QRegularExpression common("dominate|PHI", QRegularExpression::CaseInsensitiveOption);
    return failure.kind != FailureKind::InvalidIr || failure.signature.contains(common)
               ? failure.signature
               : "Invalid IR: " + failure.signature.section(": ", 1);
}

QString faultSiteOf(const Reproduction& reproduction, Worker& worker) {
    const Failure& failure = *reproduction.observation.failure;
    const ProbeMap& probes = worker.toolchain.probes();
    ProbeStack stack = reproduction.observation.run.stack;
    QString signature = messageKey(failure);
    if (stack.size() >= protocol::maxDepth)
        return signature;
    if (failure.kind != FailureKind::Crash) {
        const GuiltyPass guilty = findGuiltyPass(reproduction, {}, worker);
        stack = traceScene(guilty, failure, worker).tellingStack();
        if (failure.kind == FailureKind::WrongCode)
            signature += " after " + guilty.experiment.scopePass;
    }
    // Headers hold small helpers that many transforms share, and these files make whatever edit they are told
    // to.
    static const QRegularExpression tool(
        "/(BasicBlockUtils|CloneFunction|ScalarEvolutionExpander|SSAUpdater|ValueMapper)\\.cpp$");
    stack = probes.withoutInfrastructure(stack);
    const auto site = std::ranges::find_if(stack, [&](ProbeId frame) {
        const QString& path = probes.pathOf(frame);
        return !path.endsWith(".h") && (failure.kind == FailureKind::Crash || !path.contains(tool));
    });
    return site == stack.end() ? signature : siteKey(probes.placeOf(*site));
}

} // namespace culprit
