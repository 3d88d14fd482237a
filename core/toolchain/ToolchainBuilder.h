#pragma once

#include "core/toolchain/Toolchain.h"
#include "core/toolchain/ToolchainCache.h"

// Each of these waits if another process is at the same work, and resumes work that was interrupted.
// They throw InputError, ToolchainError or Stopped.
namespace culprit {

/// Builds whatever the cache lacks.
void buildToolchain(const ToolchainCache& cache, const BuildObserver& observer, const std::stop_token& stop);

/// Builds the optimized runners, at a low priority. The toolchain can be used meanwhile.
void tuneToolchain(const ToolchainSpec& spec, const BuildObserver& observer, const std::stop_token& stop);

/// A quick runner of the source as it is now, with these files of the overlay. It has no counts of tests, and
/// lasts until the next one is built.
ToolchainCache buildTrial(const ToolchainSpec& spec, const QStringList& edits, const BuildObserver& observer,
                          const std::stop_token& stop);

} // namespace culprit
