#pragma once

#include "core/support/Message.h"
#include "core/toolchain/ToolchainSpec.h"

namespace culprit {

/// Says that a search would first have to build this toolchain; empty if it is built. It reads the cache, so
/// it belongs in a JobQueue's job.
Message buildWarning(const ToolchainSpec& spec);

} // namespace culprit
