#pragma once

#include "ui/models/SuspectModel.h"
#include "ui/panes/Pane.h"
#include "ui/widgets/ItemView.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace culprit {

class Selection;
class Session;

/// The ranked files, functions and lines.
class SuspectsPane : public Pane {
    Q_OBJECT

public:
    SuspectsPane(Session& session, Selection& selection);

private:
    void setUpTree();
    void addCommands();
    void refresh() override;
    void rearrange();
    void showSelection();
    void choose(const QModelIndex& index);
    void toggleRuledOut();
    /// The row that stands for the selection, which in a list may be the function of a selected line.
    [[nodiscard]] Subject shownSubject() const;
    [[nodiscard]] QString confidenceText() const;

    Session& m_session;
    Selection& m_selection;
    SuspectModel* m_model;
    ItemView<QTreeView>* m_tree;
    QComboBox* m_shape;
    QLineEdit* m_filter;
    QLabel* m_confidence;
    QAction* m_ruleOut = nullptr;
    QList<QAction*> m_needSuspect;
    /// The subject last scrolled to, so that the user may then scroll away from it or fold it.
    Subject m_revealed;
    /// While set, the view's current row moves without the user having chosen it.
    bool m_updating = false;
};

} // namespace culprit
