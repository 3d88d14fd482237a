#pragma once

#include "core/toolchain/Toolchain.h"
#include "core/toolchain/ToolchainCache.h"

namespace culprit {

/// Builds whatever the cache lacks, waiting if another process is at it.
void buildToolchain(const ToolchainCache& cache, const BuildObserver& observer, const std::stop_token& stop);

} // namespace culprit
