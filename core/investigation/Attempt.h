#pragma once

#include "core/investigation/Snapshot.h"
#include "core/isolate/Reproduction.h"

namespace culprit {

/// A compilation, and whether it fails.
struct Attempt {
    Compilation compilation;
    Reproduction reproduction;
    /// Set if it came from a report.
    std::optional<Reading> reading;

    [[nodiscard]] const std::optional<Failure>& failure() const { return reproduction.observation.failure; }
};

/// The first of the compilations that fails, or else the last.
Attempt reproduceFirst(const Request& request, const std::vector<Compilation>& compilations, Worker& worker);

/// The same for the request's file or report. Throws InputError.
Attempt reproduceInput(const Request& request, Worker& worker);

} // namespace culprit
