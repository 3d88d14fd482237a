#pragma once

#include "ui/teaching/ReplayList.h"
#include "ui/teaching/TourStops.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace culprit {

class FitnessCurves;
class LineageView;
class PopulationModel;
class PopulationView;
class LocSeqForm;
class Timeline;
class Tour;

/// Replays LocSeq's genetic search, and runs it again with other settings. Its own runs leave the window's
/// investigation alone; the tour and "Run it for real" replace it.
class TeachingPage : public QWidget {
    Q_OBJECT

public:
    TeachingPage(Session& session, ReplayList& replays);
    ~TeachingPage() override;

    /// It points at the panes of `window()`.
    void startTour(TourPosition position = {});
    /// Unset unless the tour is on show.
    [[nodiscard]] std::optional<TourPosition> tourPosition() const;
    /// What it is doing in the background; empty while it is idle.
    [[nodiscard]] QString activity() const;

signals:
    /// The window is to show its results, or this page.
    void resultsWanted();
    void pageWanted();
    void activityChanged(const QString& activity);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeExperiment();
    [[nodiscard]] const ReplayList::Entry& entry() const;
    void listEntries();
    void openEntry();
    void refresh();
    void showGeneration();
    void describeGeneration();
    /// Calls `search`, but first asks if that would build the toolchain.
    void agreeToBuild(const std::function<ToolchainSpec()>& toolchain, const std::function<void()>& search);
    void rerun();
    void runForReal(const QString& example);
    void zoom(int points);

    Session& m_session;
    ReplayList& m_replays;
    QComboBox* m_choice;
    QLabel* m_recordingLabel;
    QPushButton* m_runForReal;
    Timeline* m_timeline;
    QLabel* m_summary;
    PopulationModel* m_population;
    PopulationView* m_table;
    LineageView* m_lineage;
    FitnessCurves* m_curves;
    LocSeqForm* m_settings;
    QPushButton* m_run;
    QPushButton* m_forget;
    QLabel* m_runStatus;
    /// A child of the window.
    QPointer<Tour> m_tour;
    JobQueue m_jobs;
};

} // namespace culprit
