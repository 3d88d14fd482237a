#pragma once

#include "core/isolate/Reproduction.h"
#include "core/model/Snapshot.h"

namespace culprit {

/// A compilation, and whether it fails.
struct Attempt {
    Compilation compilation;
    Reproduction reproduction;
    /// Set if it came from a report.
    std::optional<Job> reading;

    [[nodiscard]] const std::optional<Failure>& failure() const { return reproduction.observation.failure; }
};

} // namespace culprit
