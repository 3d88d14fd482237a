#pragma once

#include "core/model/Request.h"
#include "core/model/Snapshot.h"

namespace culprit {

/// Sets the status and the message of an investigation that has ended.
/// The dismissal counts only if it ended by itself without a failure.
void conclude(Snapshot& snapshot, Method method, const Dismissal& dismissal = {});

QString describe(const Dismissal& dismissal);

} // namespace culprit
