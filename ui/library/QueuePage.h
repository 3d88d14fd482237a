#pragma once

#include "core/store/Store.h"
#include "core/triage/Triage.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace culprit {

class BuildTask;
class QueueTree;

/// Investigates a folder of reports, also while hidden, and shows them grouped by cause.
class QueuePage : public QWidget {
    Q_OBJECT

public:
    explicit QueuePage(QString storePath = Store::defaultPath());
    /// Stops the queue, and waits for it.
    ~QueuePage() override;

    void setToolchain(const ToolchainSpec& spec) { m_toolchain = spec; }
    /// Does nothing while busy. Without a folder, it asks for one.
    void start(QString folder = {});
    [[nodiscard]] bool isBusy() const;

signals:
    void openRequested(const QString& storePath, qint64 id);
    /// A few words for a status bar; empty once it is idle.
    void activityChanged(const QString& activity);

private:
    void adopt(const Triage& triage);
    void openCurrent();
    void refresh();
    void refreshControls();

    QString m_storePath;
    ToolchainSpec m_toolchain;
    Triage m_triage;
    QLineEdit* m_folder;
    QPushButton* m_choose;
    QPushButton* m_start;
    QPushButton* m_open;
    QLabel* m_problem;
    QLabel* m_summary;
    QueueTree* m_tree;
    BuildTask* m_task;
    /// Files can be refused faster than the tree should be rebuilt.
    QTimer m_due;
};

} // namespace culprit
