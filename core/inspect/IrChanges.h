#pragma once

#include <QStringList>

#include <vector>

namespace culprit {

/// Without the order of uses, blank lines and the header, which only some printings have.
QStringList comparableLines(const QByteArray& ir);

/// Lines that give way to others. They count from 0, and either side may have none.
struct Change {
    int firstRemoved = 0;
    int removed = 0;
    int firstAdded = 0;
    int added = 0;

    bool operator==(const Change&) const = default;
};

std::vector<Change> changesIn(const QString& unifiedDiff);

} // namespace culprit
