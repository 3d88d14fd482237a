#pragma once

#include "core/report/ReportText.h"

namespace culprit {

/// Code in a report that could be its input.
struct Listing {
    /// "ll", "c" or "cpp".
    QString suffix;
    QString code;
    /// Counted from 1.
    int firstLine = 0;
    int lastLine = 0;
    /// What the report calls it, if anything. It has no folder.
    QString fileName;
    /// It is a file beside the report, and has no lines.
    bool isAttached = false;

    [[nodiscard]] bool isIr() const { return suffix == "ll"; }
};

/// In the report's order. Alive2's listings, which only resemble IR, are left out.
std::vector<Listing> findListings(const ReportLines& lines);

} // namespace culprit
