#include "core/store/Cause.h"

namespace culprit {

QString causeOf(const Snapshot& snapshot) {
    if (!snapshot.failure)
        return {};
    const Failure& failure = *snapshot.failure;
    // A crash's signature names its place. The other kinds' fit many bugs of one pass, or of a whole stage.
    const bool isCrash = failure.kind == FailureKind::Crash;
    if (snapshot.stockJob)
        return isCrash ? toString(failure.stage) + ": " + failure.signature : QString();
    if (!snapshot.reproducer)
        return {};
    return (failure.unconfirmed ? "unconfirmed: " : "") + failure.signature +
           (isCrash || !snapshot.ranking ? "" : " in " + snapshot.ranking->functions.front().function);
}

} // namespace culprit
