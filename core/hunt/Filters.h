#pragma once

#include "core/ir/ModuleFacts.h"
#include "core/isolate/Reproduction.h"

// Reasons why a maintainer would not take a failure for a bug. Each is a sentence fragment.
namespace culprit {

/// What the run itself tells.
std::optional<Message> misuseIn(const Observation& observation);

/// Whether the release's own `opt` goes wrong on it too.
bool failsInRelease(const Reproduction& reproduction, Worker& worker);

/// For a failure that has been reduced. `stockToolAgrees` unless the LLVM is a packaged one whose own `opt`
/// does not fail.
std::optional<Message> objectionTo(const Observation& observation, const ModuleFacts& module,
                                   const QStringList& arguments, bool stockToolAgrees);

} // namespace culprit
