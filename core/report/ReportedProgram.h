#pragma once

#include "core/report/Listings.h"

namespace culprit {

/// Listings that may be compiled together.
struct ReportedProgram {
    /// The one with `main` comes first, unless it is there to call IR, which then does.
    std::vector<Listing> files;
    /// Those that the files include by name.
    std::vector<Listing> headers;
    /// It is a part of another program, or was made by joining listings, and so is tried later.
    bool isMakeshift = false;
    /// It has a `main`, and is no mere part.
    bool isWhole = false;
    bool isJoined = false;

    [[nodiscard]] const Listing& first() const { return files.front(); }
};

/// Each listing that is no header is in at least one.
std::vector<ReportedProgram> groupListings(const std::vector<Listing>& listings);

} // namespace culprit
