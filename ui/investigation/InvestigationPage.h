#pragma once

#include <QWidget>

class QMenu;
class QStackedWidget;
class QToolButton;

namespace culprit {

class Draft;
class Intake;
class InvestigationActions;
class MessageBar;
class RequestBar;
class PaneDocks;
class Selection;
class Session;

/// The request, the conclusion and the panes of the session's investigation.
class InvestigationPage : public QWidget {
    Q_OBJECT

public:
    InvestigationPage(Session& session, Selection& selection, Draft& draft, Intake& intake);

    [[nodiscard]] const InvestigationActions& commands() const { return *m_actions; }
    void addCommands(QMenu& menu);
    /// They are enabled only while the panes can be seen.
    void addLayoutActions(QMenu& menu);

signals:
    void toolchainRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QLayout* requestRow();
    QWidget* resultsWithConclusion();
    [[nodiscard]] bool hasResults() const;
    void offerToContinue();
    void refresh();

    Session& m_session;
    const Draft& m_draft;
    InvestigationActions* m_actions;
    QAction* m_showOptions;
    RequestBar* m_request;
    MessageBar* m_offer;
    PaneDocks* m_results;
    QStackedWidget* m_body;
    QToolButton* m_goOn = nullptr;
    QList<QToolButton*> m_resultButtons;
    QList<QAction*> m_needPanes;
};

} // namespace culprit
