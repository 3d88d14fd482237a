#pragma once

#include <Qt>

namespace culprit {

enum Role {
    /// What copying a row puts on the clipboard.
    CopyRole = Qt::UserRole,
    /// The length of a cell's bar, from 0 to 1.
    BarRole,
    /// A cell's text as Spans.
    SpansRole,
};

} // namespace culprit
