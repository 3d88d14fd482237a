#pragma once

#include "ui/hunt/HuntTask.h"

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

/// Looks for new bugs in the background, and shows what it finds.
class HuntPage : public QWidget {
    Q_OBJECT

public:
    HuntPage();

    /// For the next start or resumption.
    void setToolchain(const ToolchainSpec& toolchain) { m_toolchain = toolchain; }
    [[nodiscard]] const HuntTask& task() const { return m_task; }

signals:
    void openRequested(const QString& storePath, qint64 id);
    /// A few words on the hunt while it runs, and none once it has ended.
    void activityChanged(const QString& activity);

private:
    QWidget* makeControls();
    QWidget* makeIntroduction();
    QWidget* makeResults();
    void start(bool resumes);
    void refresh();
    void refreshProgress();
    [[nodiscard]] QString stateText() const;

    ToolchainSpec m_toolchain;
    HuntRequest m_request;
    /// What the hunt had spent when it was last started or resumed.
    double m_earlierSeconds = 0;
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
    HuntTask m_task;
};

} // namespace culprit
