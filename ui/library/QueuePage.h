#pragma once

#include "core/store/Store.h"
#include "core/triage/Triage.h"
#include "ui/work/ProgressTask.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace culprit {

class QueueTree;

/// What a QueuePage shows. It outlives the page.
struct QueueState {
    Triage triage;
    ProgressTask task;
};

/// Investigates a folder of reports, also while hidden, and shows them grouped by cause.
class QueuePage : public QWidget {
    Q_OBJECT

public:
    explicit QueuePage(QueueState& state);

    void setToolchain(const ToolchainSpec& spec) { m_toolchain = spec; }
    /// Does nothing while busy. Without a folder, it asks for one.
    void start(QString folder = {});
    [[nodiscard]] bool isBusy() const { return m_state.task.isBusy(); }
    /// A few words for a status bar; empty while it is idle.
    [[nodiscard]] QString activity() const;

signals:
    void openRequested(const QString& storePath, qint64 id);
    void activityChanged(const QString& activity);

private:
    void openCurrent();
    void refresh();
    void refreshControls();

    QueueState& m_state;
    ToolchainSpec m_toolchain;
    QLineEdit* m_folder;
    QPushButton* m_choose;
    QPushButton* m_start;
    QPushButton* m_open;
    QLabel* m_problem;
    QLabel* m_summary;
    QueueTree* m_tree;
    /// Files can be refused faster than the tree should be rebuilt.
    QTimer m_due;
};

} // namespace culprit
