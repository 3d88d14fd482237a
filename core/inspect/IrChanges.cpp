#include "core/inspect/IrChanges.h"

#include "core/input/UseOrder.h"

#include <QRegularExpression>

namespace culprit {

QStringList comparableLines(const QByteArray& ir) {
    static const QRegularExpression noise(R"(^(; ModuleID|source_filename|$))");
    static const QRegularExpression predecessors(" +; preds = .*");
    QStringList lines = QString::fromUtf8(withoutUseOrder(ir)).remove(predecessors).split('\n');
    lines.removeIf([](const QString& line) { return line.contains(noise); });
    return lines;
}

std::vector<Change> changesIn(const QString& unifiedDiff) {
    static const QRegularExpression heading(R"(^@@ -(\d+)\S* \+(\d+))");
    std::vector<Change> changes;
    int before = 0;
    int after = 0;
    bool inChange = false;
    for (const QString& line : unifiedDiff.split('\n')) {
        const bool removes = line.startsWith('-');
        const bool adds = line.startsWith('+');
        if ((removes || adds) && !inChange)
            changes.push_back({.firstRemoved = before, .firstAdded = after});
        inChange = removes || adds;
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            before = std::max(0, match.captured(1).toInt() - 1);
            after = std::max(0, match.captured(2).toInt() - 1);
            continue;
        }
        before += adds ? 0 : 1;
        after += removes ? 0 : 1;
        if (inChange)
            ++(adds ? changes.back().added : changes.back().removed);
    }
    return changes;
}

} // namespace culprit
