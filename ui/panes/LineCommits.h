#pragma once

#include "ui/widgets/TextView.h"
#include "ui/work/JobQueue.h"

namespace culprit {

struct Snapshot;

/// The last commits to a line of the user's own source. It stays hidden until git knows of one.
class LineCommits : public TextView {
    Q_OBJECT

public:
    LineCommits();

    /// `text` is the line as it was ranked.
    void lookUp(const Snapshot& snapshot, const SourcePlace& place, const QString& text);
    /// For when another file is shown.
    void forget();

private:
    /// Until it turns out that the file is not the user's own.
    bool m_hasHistory = true;
    JobQueue m_git;
};

} // namespace culprit
