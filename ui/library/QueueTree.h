#pragma once

#include "core/triage/Triage.h"

#include <QTreeWidget>

namespace culprit {

/// A queue's reports under their groups, and then those that gave no investigation, with the reason.
class QueueTree : public QTreeWidget {
    Q_OBJECT

public:
    QueueTree();

    /// Keeps the current row, the scroll position and what was folded.
    void setTriage(const Triage& triage);
    /// Of the current row; for a group, of its first report.
    [[nodiscard]] std::optional<qint64> currentId() const;

private:
    static QTreeWidgetItem* groupItem(const DuplicateGroup& group);
    static QTreeWidgetItem* setAsideItem(const Triage& triage, QueuedFile::State state, const QString& title);
};

} // namespace culprit
