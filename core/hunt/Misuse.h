#pragma once

#include "core/isolate/Reproduction.h"

// Reasons why a maintainer would not take a failure for a bug. Each is a sentence fragment.
namespace culprit {

/// What the run itself tells.
std::optional<QString> misuseIn(const Observation& observation);

/// Whether the release's own `opt` goes wrong on it too.
bool failsInRelease(const Reproduction& reproduction, Worker& worker);

/// For a failure that has been reduced.
std::optional<QString> objectionTo(const Reproduction& reduced, bool failsInRelease,
                                   const ToolchainSpec& toolchain);

} // namespace culprit
