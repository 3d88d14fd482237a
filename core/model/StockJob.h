#pragma once

#include <QStringList>

namespace culprit {

/// A run of the release's own clang or `llc` on one file.
struct StockJob {
    /// "clang" or "llc".
    QString tool;
    /// The file's suffix: "ll", "c" or "cpp".
    QString language;
    QString code;
    /// Without the file's name.
    QStringList arguments;
};

} // namespace culprit
