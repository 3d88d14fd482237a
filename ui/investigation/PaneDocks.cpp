#include "ui/investigation/PaneDocks.h"

#include "ui/panes/EvidencePane.h"
#include "ui/panes/FailingSequencePane.h"
#include "ui/panes/FailurePane.h"
#include "ui/panes/FitnessPane.h"
#include "ui/panes/IrPane.h"
#include "ui/panes/NotesPane.h"
#include "ui/panes/RunsPane.h"
#include "ui/panes/SourcePane.h"
#include "ui/panes/SuspectsPane.h"
#include "ui/session/Session.h"
#include "ui/session/Settings.h"
#include "ui/widgets/PageParts.h"

#include <QChildEvent>
#include <QDockWidget>
#include <QMenu>
#include <QTabBar>

namespace culprit {
namespace {

constexpr auto layoutKey = "window/docks";
/// To be raised when a pane is added or removed, so that older layouts are passed over.
constexpr int layoutVersion = 1;

QWidget* heading(const QString& title) {
    QLabel* label = sectionTitle(title);
    label->setContentsMargins(3, 5, 3, 4);
    return label;
}

} // namespace

PaneDocks::PaneDocks(Session& session, Selection& selection) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    addDock("failureDock", new FailurePane(session, selection));
    addDock("sequenceDock", new FailingSequencePane(session));
    addDock("suspectsDock", new SuspectsPane(session, selection));
    addDock("sourceDock", new SourcePane(session, selection));
    addDock("whyDock", new EvidencePane(session, selection));
    addDock("irDock", new IrPane(session));
    addDock("runsDock", new RunsPane(session, selection));
    addDock("fitnessDock", new FitnessPane(session));
    addDock("notesDock", new NotesPane(session, selection));
    // Dropped files go to the window.
    for (QWidget* widget : findChildren<QWidget*>())
        widget->setAcceptDrops(false);

    arrangeByDefault();
    setRearranging(false);
}

PaneDocks::~PaneDocks() {
    if (m_isArranged)
        userSettings().setValue(layoutKey, saveState(layoutVersion));
}

void PaneDocks::focusSuspects() {
    m_docks[Suspects]->widget()->setFocus();
}

void PaneDocks::addLayoutActions(QMenu& menu) {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + m_docks.indexOf(dock));
        menu.addAction(dock->windowTitle(), Qt::CTRL | Qt::ALT | digit, this,
                       [this, dock] {
                           dock->show();
                           dock->raise();
                           updateTitles();
                           dock->activateWindow();
                           dock->widget()->setFocus(Qt::ShortcutFocusReason);
                       })
            ->setObjectName(dock->objectName());
    }
    menu.addSeparator();
    QAction* rearrange = menu.addAction(tr("Re&arrange panes"), Qt::CTRL | Qt::ALT | Qt::Key_A, this,
                                        &PaneDocks::setRearranging);
    rearrange->setObjectName("rearrange");
    rearrange->setCheckable(true);
    menu.addAction(tr("&Reset layout"), Qt::CTRL | Qt::ALT | Qt::Key_0, this, &PaneDocks::arrangeByDefault)
        ->setObjectName("resetLayout");
}

void PaneDocks::addPaneMenus(QMenu& menu) {
    for (const QDockWidget* dock : std::as_const(m_docks))
        if (!dock->widget()->actions().isEmpty())
            menu.addMenu(dock->windowTitle())->addActions(dock->widget()->actions());
}

void PaneDocks::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (std::exchange(m_isArranged, true))
        return;
    if (!restoreState(userSettings().value(layoutKey).toByteArray(), layoutVersion))
        arrangeByDefault();
    updateTitles();
}

void PaneDocks::childEvent(QChildEvent* event) {
    QMainWindow::childEvent(event);
    if (event->polished() && qobject_cast<QTabBar*>(event->child()))
        static_cast<QTabBar*>(event->child())->setAccessibleName(tr("Panes"));
}

void PaneDocks::addDock(const char* name, QWidget* pane) {
    auto* dock = new QDockWidget(pane->windowTitle(), this);
    dock->setObjectName(name);
    dock->setWidget(pane);
    m_docks += dock;
}

void PaneDocks::arrangeByDefault() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    addDockWidget(Qt::LeftDockWidgetArea, m_docks[Failure]);
    const auto split = [this](Dock first, Dock second, Qt::Orientation orientation) {
        splitDockWidget(m_docks[first], m_docks[second], orientation);
    };
    split(Failure, Source, Qt::Horizontal);
    split(Failure, Sequence, Qt::Vertical);
    split(Sequence, Suspects, Qt::Vertical);
    split(Source, Why, Qt::Vertical);
    for (const Dock dock : {Ir, Runs, Fitness})
        tabifyDockWidget(m_docks[Source], m_docks[dock]);
    tabifyDockWidget(m_docks[Why], m_docks[Notes]);
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->show();
    m_docks[Source]->raise();
    m_docks[Why]->raise();
    updateTitles();

    const auto share = [this](const QList<Dock>& docks, QList<int> percents, Qt::Orientation orientation) {
        QList<QDockWidget*> widgets;
        for (const Dock dock : docks)
            widgets += m_docks[dock];
        for (int& size : percents)
            size = size * (orientation == Qt::Horizontal ? width() : height()) / 100;
        resizeDocks(widgets, percents, orientation);
    };
    share({Failure, Source}, {40, 60}, Qt::Horizontal);
    share({Failure, Sequence, Suspects}, {29, 12, 59}, Qt::Vertical);
    share({Source, Why}, {68, 32}, Qt::Vertical);
}

void PaneDocks::setRearranging(bool rearranging) {
    m_isRearranging = rearranging;
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->setFeatures(rearranging ? QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                                            QDockWidget::DockWidgetFloatable
                                      : QDockWidget::NoDockWidgetFeatures);
    updateTitles();
}

void PaneDocks::updateTitles() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        const bool hasTab = std::ranges::any_of(tabifiedDockWidgets(dock), std::not_fn(&QWidget::isHidden));
        dock->setTitleBarWidget(m_isRearranging || dock->isFloating() ? nullptr
                                : hasTab                              ? new QWidget
                                                                      : heading(dock->windowTitle()));
    }
}

} // namespace culprit
