#pragma once

#include <QByteArray>

namespace culprit {

struct Merged {
    QByteArray text;
    /// Both changed the same lines, and the text has both versions between marks.
    bool hasConflicts = false;
};

/// A text with the changes that the dialog's and the disk's versions made to `base`. Throws ToolchainError.
Merged mergeEdits(const QByteArray& base, const QByteArray& inDialog, const QByteArray& onDisk);

} // namespace culprit
