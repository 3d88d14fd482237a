#include "core/export/MissingReproducer.h"

#include "core/support/Error.h"

namespace culprit {

QString whyNoReproducer(const QJsonObject& investigation) {
    if (investigation["reproducer"].isObject())
        return {};
    if (investigation["command"].isObject()) {
        const QJsonValue stage = investigation["failure"]["stage"];
        return QString(stage == "front-end"  ? "The failure is in clang's front end, which has no probes."
                       : stage == "back-end" ? "The failure is in the back end, which has no probes."
                                             : "Only the release's own clang fails, and it has no probes.") +
               " So there is no run of the instrumented opt to repeat.";
    }
    if (investigation["status"] == "running")
        return "The guilty pass has not been found yet.";
    return investigation.contains("toolchain")
               ? "This investigation ended before the guilty pass was found."
               : "The Culprit that saved this investigation did not keep its IR. Localize the input again.";
}

void requireReproducer(const QJsonObject& investigation) {
    if (const QString reason = whyNoReproducer(investigation); !reason.isEmpty())
        throw InputError(reason);
}

} // namespace culprit
