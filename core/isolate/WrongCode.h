#pragma once

#include "core/isolate/CommandRun.h"
#include "core/isolate/Reproduction.h"

namespace culprit {

/// Judges the result of a command that finished, by the oracles that suit the request.
Reproduction findWrongCode(const Request& request, const Compilation& compilation,
                           const Reproduction& compiled, const CommandRun& command, Worker& worker);

} // namespace culprit
