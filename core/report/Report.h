#pragma once

#include "core/isolate/Attempt.h"

namespace culprit {

bool hasReportSuffix(const QString& path);

/// Whether the input is text in which the code, and perhaps the command, have yet to be found.
bool isReport(const Request& request);

/// Tries the report's code with its commands, or with the request's arguments if it has any. Returns the most
/// plausible pair that fails as the report says, or else the one that says most. Throws InputError if none
/// runs.
Attempt reproduceReport(const Request& request, Worker& worker);

} // namespace culprit
