#pragma once

#include "core/isolate/Attempt.h"
#include "core/report/FlagFilter.h"
#include "core/report/Listings.h"

namespace culprit {

/// One of a report's listings with one of its commands.
struct Candidate {
    Listing listing;
    ReportCommand command;
    FlagFilter::Result flags;

    /// A sentence on where each came from.
    [[nodiscard]] QString description() const;
};

/// Fits the pair to this LLVM and runs it. Throws InputError if it cannot run, or would read the user's
/// files.
Attempt tryCandidate(Candidate candidate, Request request, Worker& worker);

} // namespace culprit
