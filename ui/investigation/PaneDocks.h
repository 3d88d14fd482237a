#pragma once

#include <QMainWindow>

namespace culprit {

class Selection;
class Session;

/// The panes, in docks whose layout is remembered. Each has its own heading or a tab, and no title bar until
/// the user asks to rearrange them.
class PaneDocks : public QMainWindow {
    Q_OBJECT

public:
    PaneDocks(Session& session, Selection& selection);
    ~PaneDocks() override;

    void focusSuspects();
    /// Going to a pane, rearranging the panes, and resetting them.
    void addLayoutActions(QMenu& menu);
    /// A submenu for each pane that has commands.
    void addPaneMenus(QMenu& menu);
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void showEvent(QShowEvent* event) override;
    void childEvent(QChildEvent* event) override;

private:
    enum Dock { Failure, Sequence, Suspects, Source, Why, Ir, Runs, Fitness, Notes };

    void addDock(const char* name, QWidget* pane);
    void arrangeByDefault();
    void setRearranging(bool rearranging);
    void updateTitles();

    /// In the order of Dock.
    QList<QDockWidget*> m_docks;
    /// Sizes can be given only once the page has its own.
    bool m_isArranged = false;
    bool m_isRearranging = false;
};

} // namespace culprit
