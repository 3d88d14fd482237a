#pragma once

#include "core/hunt/Hunt.h"
#include "ui/work/ProgressTask.h"
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace culprit {

class FindingList;
class HuntPlots;
class HuntSettings;
class MessageBar;

/// The latest hunt, which outlives its page. Destroying this stops the hunt, which can be resumed later.
struct HuntState {
    HuntRequest request;
    QString toolchain;
    /// Null until a hunt has begun. The last one stays until the next hunt has its own.
    std::shared_ptr<const HuntSnapshot> snapshot;
    /// What the hunt had spent when it was last started or resumed. Unset until it has a snapshot.
    std::optional<double> earlierSeconds;
    ProgressTask task;
};

/// Looks for new bugs in the background, and shows what it finds.
class HuntPage : public QWidget {
    Q_OBJECT

public:
    explicit HuntPage(HuntState& state);

    /// For the next start or resumption.
    void setToolchain(const ToolchainSpec& toolchain) { m_toolchain = toolchain; }
    /// A few words on the hunt while it runs, and none once it has ended.
    [[nodiscard]] QString activity() const { return m_hunt.task.isBusy() ? stateText() : QString(); }

signals:
    void openRequested(const QString& storePath, qint64 id);
    void activityChanged(const QString& activity);

private:
    QWidget* makeControls();
    QWidget* makeIntroduction();
    void start(bool resumes);
    void refresh();
    void refreshProgress();
    [[nodiscard]] QString stateText() const;

    ToolchainSpec m_toolchain;
    HuntState& m_hunt;
    HuntSettings* m_settings;
    QPushButton* m_start;
    QPushButton* m_stop;
    QPushButton* m_resume;
    QLabel* m_state;
    QProgressBar* m_progress;
    MessageBar* m_problem;
    QStackedWidget* m_views;
    QLabel* m_totals;
    HuntPlots* m_plots;
    FindingList* m_findings;
};

} // namespace culprit
