#pragma once

#include "core/toolchain/Runner.h"
#include "core/toolchain/ToolchainCache.h"

#include <functional>

namespace culprit {

/// Runs LLVM's own small regression tests and counts, for each probe, how many execute it within a pass.
/// Calls `report` on this thread with the fraction done. Throws Stopped or ToolchainError.
std::vector<ProbeMap::TestCount> surveyTests(const ToolchainCache& cache, const ProbeMap& probes,
                                             const std::function<void(double)>& report,
                                             const std::stop_token& stop);

} // namespace culprit
