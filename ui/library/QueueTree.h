#pragma once

#include "core/triage/Triage.h"

#include <QTreeView>

class QStandardItemModel;

namespace culprit {

/// A queue's reports under their groups, and then those that gave no investigation, with the reason.
class QueueTree : public QTreeView {
    Q_OBJECT

public:
    QueueTree();

    /// Keeps the current row, the scroll position and what was folded.
    void setTriage(const Triage& triage);
    /// Of the current row; for a group, of its first report.
    [[nodiscard]] std::optional<qint64> currentId() const;

private:
    void addGroup(const DuplicateGroup& group);
    void addSetAside(const Triage& triage, QueuedFile::State state, const QString& title);

    QStandardItemModel* m_model;
};

} // namespace culprit
