#pragma once

#include "core/hunt/Hunt.h"

namespace culprit {

/// A line for a shell that shows the finding again, on the toolchain that it was found with.
QString commandFor(const HuntFinding& finding, const QString& toolchain);

} // namespace culprit
