#pragma once

#include "core/rank/Scoring.h"

// What an engineer could do with no search at all. A suspect that they do not name scores 0.
namespace culprit {

/// The frames in transforms and analyses at a crash or a hang, innermost first.
Scores scoreByStackTrace(const Evidence& evidence, const ProbeMap& probes);

/// The transforms that executed the most code in the guilty pass.
Scores scoreBySize(const Evidence& evidence, const ProbeMap& probes);

} // namespace culprit
