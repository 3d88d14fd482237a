#pragma once

#include "core/isolate/Attempt.h"

namespace culprit {

/// Of the request's file or report, the first reading that fails, or else one that runs. Throws InputError.
Attempt reproduceInput(const Request& request, Worker& worker);

} // namespace culprit
