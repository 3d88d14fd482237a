#include "core/hunt/RawFailure.h"

#include "core/isolate/Scene.h"
#include "core/model/SameBug.h"
#include "core/oracle/CompilerFailure.h"

namespace culprit {

QString causeOf(const Reproduction& reproduction, Worker& worker) {
    Failure failure = *reproduction.observation.failure;
    if (failure.kind != FailureKind::Crash) {
        const GuiltyPass guilty = findGuiltyPass(reproduction, {}, worker);
        failure.signature.place = guilty.experiment.scopePass;
        failure.stack =
            placesOf(traceScene(guilty, failure, worker).tellingStack(), worker.toolchain.probes());
    }
    const QString key = bugKey(failure);
    return key.isEmpty() ? signatureKey(failure.signature) : key;
}

} // namespace culprit
