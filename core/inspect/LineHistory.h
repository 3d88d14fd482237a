#pragma once

#include <QString>

#include <stop_token>
#include <vector>

namespace culprit {

struct Commit {
    QString hash;
    QString date;
    QString author;
    QString subject;
};

/// The last few commits that changed a line, newest first. None if git does not track the file, if the line
/// is not committed, or if it no longer reads `text`. Throws Stopped.
std::vector<Commit> lastCommits(const QString& file, int line, const QString& text,
                                const std::stop_token& stop = {});

} // namespace culprit
