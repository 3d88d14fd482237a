#include "core/oracle/Failure.h"

namespace culprit {

QString toString(FailureKind kind) {
    return failureKindNames.at(static_cast<qsizetype>(kind));
}

bool isPlaceInLlvm(const QString& path, int line) {
    constexpr int lastLine = 1'000'000;
    return !path.isEmpty() && !path.startsWith('/') && !path.contains("../") && line >= 0 && line <= lastLine;
}

} // namespace culprit
