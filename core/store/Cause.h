#pragma once

#include "core/model/Snapshot.h"

namespace culprit {

/// A key that is equal for investigations of what seems to be one bug. Empty until the guilty pass is known,
/// and where nothing tells the bug from others.
QString causeOf(const Snapshot& snapshot);

} // namespace culprit
