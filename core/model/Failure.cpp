#include "core/model/Failure.h"

#include "core/support/EnumNames.h"

namespace culprit {

QString toString(FailureKind kind) {
    return nameIn(failureKindNames, kind);
}

QString toString(Stage stage) {
    return nameIn(stageNames, stage);
}

bool isPlaceInLlvm(const QString& path, int line) {
    constexpr int lastLine = 1'000'000;
    return !path.isEmpty() && !path.startsWith('/') && !path.contains("../") && line >= 0 && line <= lastLine;
}

} // namespace culprit
