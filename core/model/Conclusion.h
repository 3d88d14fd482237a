#pragma once

#include "core/model/Request.h"
#include "core/model/Snapshot.h"

namespace culprit {

/// Sets the status and the message of an investigation that has ended.
/// The dismissal counts only if it ended by itself without a failure.
void conclude(Snapshot& snapshot, Method method, const Dismissal& dismissal = {});

Message describe(const Dismissal& dismissal);

/// Why there is no run of the instrumented tool to repeat. Empty if there is one.
Message whyNoReproducer(const Snapshot& snapshot);
/// Throws InputError with that reason, if there is one.
void requireReproducer(const Snapshot& snapshot);

} // namespace culprit
