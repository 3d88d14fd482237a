#pragma once

#include "ui/widgets/Pane.h"

namespace culprit {

class Selection;
class Session;
class SuspectModel;
class TableView;

/// The ranked files, functions and lines.
class SuspectsPane : public Pane {
    Q_OBJECT

public:
    SuspectsPane(const Session& session, Selection& selection);

private:
    void refresh();
    void selectTopSuspect();
    void announceSuspect();
    void requestSource(const QModelIndex& index);
    [[nodiscard]] QString confidenceText() const;

    const Session& m_session;
    Selection& m_selection;
    TableView* m_table;
    SuspectModel* m_model;
    QLabel* m_confidence;
};

} // namespace culprit
