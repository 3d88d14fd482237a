#include "core/store/Cause.h"

namespace culprit {

QString causeOf(const Snapshot& snapshot) {
    if (!snapshot.failure || !snapshot.reproducer)
        return {};
    const Failure& failure = *snapshot.failure;
    // A crash's signature names its place. The other kinds' fit many bugs of one pass.
    if (failure.kind == FailureKind::Crash || !snapshot.ranking)
        return failure.signature;
    return failure.signature + " in " + snapshot.ranking->functions.front().function;
}

} // namespace culprit
