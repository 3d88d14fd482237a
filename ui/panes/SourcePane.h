#pragma once

#include "core/model/Failure.h"
#include "ui/panes/Pane.h"
#include "ui/work/JobQueue.h"

#include <QTimer>

class QLabel;

namespace culprit {

class FindBar;
class HeatLegend;
class LineCommits;
class Selection;
class Session;
class SourceView;
struct Ranking;

/// LLVM's source with the ranking's heat on its lines, and the ways from a line to an editor, gdb and git.
class SourcePane : public Pane {
    Q_OBJECT

public:
    SourcePane(const Session& session, Selection& selection);

private:
    void addCommands();
    void refresh() override;
    void load(const QString& path);
    void showHeat();
    void stepThroughHotLines(int step);
    void openInEditor();
    void chooseEditor();
    void copyGdbCommand();
    void findCommits();
    /// A sentence below the source, until another line is asked for.
    void say(const QString& message);

    const Session& m_session;
    Selection& m_selection;
    SourceView* m_view;
    QLabel* m_caption;
    HeatLegend* m_legend;
    FindBar* m_findBar;
    QLabel* m_message;
    LineCommits* m_commits;
    QList<QAction*> m_needSource;
    /// What is on show.
    SourcePlace m_place;
    QString m_build;
    std::shared_ptr<const Ranking> m_ranking;
    QTimer m_cursorRests;
    JobQueue m_debugger;
};

} // namespace culprit
