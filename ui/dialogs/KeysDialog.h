#pragma once

#include <QDialog>
#include <QSet>

class QTreeWidget;

namespace culprit {

/// Lists keyboard shortcuts. They are read from the actions, so the list is never out of date.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeysDialog(QWidget* parent);

    /// Those that have keys and are not listed yet. Each submenu becomes a group of its own.
    void addGroup(const QString& title, const QList<QAction*>& actions);

private:
    QTreeWidget* m_list;
    QSet<const QAction*> m_listed;
};

} // namespace culprit
