#include "core/store/SavedInvestigation.h"

#include "core/investigation/SnapshotJson.h"
#include "core/support/Json.h"

namespace culprit {

QJsonObject toJson(const SavedInvestigation& investigation) {
    QJsonObject json = toJson(investigation.snapshot);
    json["annotations"] = arrayOf(investigation.annotations, [](const Annotation& annotation) {
        return QJsonObject{{"path", annotation.path},
                           {"name", annotation.function},
                           {"line", annotation.line},
                           {"ruled-out", annotation.ruledOut},
                           {"text", annotation.text}};
    });
    return json;
}

} // namespace culprit
