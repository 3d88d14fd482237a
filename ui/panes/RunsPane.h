#pragma once

#include "ui/models/Spans.h"
#include "ui/panes/Pane.h"
#include "ui/widgets/ItemView.h"
#include "ui/work/JobQueue.h"

class QComboBox;
class QLabel;
class QSplitter;

namespace culprit {

class RunModel;
class Selection;
class Session;
class TextView;
struct Ranking;
struct Run;
struct RunBasis;

/// Every run of the search, and how the selected one differs from the failing run.
class RunsPane : public Pane {
    Q_OBJECT

public:
    RunsPane(const Session& session, Selection& selection);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    void refresh() override;
    void describeSelectedRun();
    [[nodiscard]] QString whyEmpty() const;
    static Spans skippedLines(const Run& run, const RunBasis& basis, const Ranking* ranking);

    const Session& m_session;
    RunModel* m_model;
    TableView* m_table;
    TextView* m_details;
    QSplitter* m_splitter;
    QComboBox* m_verdicts;
    QComboBox* m_kinds;
    QLabel* m_count;
    /// The ranking that ordered the lines in the details.
    std::shared_ptr<const Ranking> m_ranking;
    JobQueue m_comparison;
};

} // namespace culprit
