#include "core/model/Failure.h"

#include "core/support/EnumNames.h"

namespace culprit {

QString toString(FailureKind kind) {
    return nameIn(failureKindNames, kind);
}

Message Mismatch::describeSubject() const {
    return subject.isEmpty() ? Message::tr("the program") : Message::verbatim(subject);
}

bool isInfrastructure(QStringView path) {
    return path.contains(u"/IR/") || path.contains(u"/Support/");
}

bool isPlaceInLlvm(const QString& path, int line) {
    constexpr int lastLine = 1'000'000;
    return !path.isEmpty() && !path.startsWith('/') && !path.contains("../") && line >= 0 && line <= lastLine;
}

} // namespace culprit
