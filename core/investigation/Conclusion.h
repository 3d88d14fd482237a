#pragma once

#include "core/model/Request.h"
#include "core/model/Snapshot.h"

namespace culprit {

/// Sets the status and the message of an investigation that has ended.
void conclude(Snapshot& snapshot, Method method, const QString& whyNotReproduced = {});

} // namespace culprit
