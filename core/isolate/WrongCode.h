#pragma once

#include "core/isolate/Reproduction.h"
#include "core/isolate/WholeCommand.h"

namespace culprit {

/// Judges the result of a command that finished, by the oracles that suit the request.
Reproduction findWrongCode(const Request& request, const Compilation& compilation,
                           const Reproduction& compiled, const WholeCommand& command, Worker& worker);

} // namespace culprit
