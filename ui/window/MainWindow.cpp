#include "ui/window/MainWindow.h"

#include "ui/frame/MenuBar.h"
#include "ui/frame/StatusBar.h"
#include "ui/frame/Workspace.h"
#include "ui/session/Settings.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>

namespace culprit {
namespace {

constexpr auto geometryKey = "window/geometry";

/// Empty unless one local file is being dragged.
QString draggedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls[0].toLocalFile() : QString();
}

/// A dock behind another counts as visible, but lies outside the window.
bool isBehindATab(const QWidget* widget) {
    while (widget && !qobject_cast<const QDockWidget*>(widget))
        widget = widget->parentWidget();
    return widget && widget->visibleRegion().isEmpty();
}

} // namespace

MainWindow::MainWindow() : m_intake(m_session, m_draft, *this, m_scratch) {
    makeWidgets();
    setWindowIcon(QIcon(":/icons/culprit.png"));
    setAcceptDrops(true);
    if (!restoreGeometry(userSettings().value(geometryKey).toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
    m_workspace->widget(Page::Start)->setFocus();
    // Queued, because it destroys the menu that asks for it.
    connect(&m_appearance, &Appearance::languageChanged, this, &MainWindow::retranslate,
            Qt::QueuedConnection);
    connect(&m_session, &Session::changed, this, &MainWindow::updateTitle);
    updateTitle();
}

MainWindow::~MainWindow() {
    m_session.stop();
    // Before the members that the pages refer to.
    delete m_workspace;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedFile(*event).isEmpty() ||
                       (event->mimeData()->hasText() && !event->mimeData()->hasUrls()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (event->mimeData()->hasUrls())
        open(draggedFile(*event));
    else
        m_intake.startReport(event->mimeData()->text());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_session.stop();
    userSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    while (QMainWindow::focusNextPrevChild(next))
        if (!isBehindATab(focusWidget()))
            return true;
    return false;
}

void MainWindow::makeWidgets() {
    m_workspace = new Workspace(m_session, m_draft, m_intake, m_states);
    setCentralWidget(m_workspace);
    setMenuBar(new MenuBar(*m_workspace, m_intake, m_appearance));
    setStatusBar(new StatusBar(m_session, *m_workspace));
}

void MainWindow::retranslate() {
    const Workspace::Bookmark bookmark = m_workspace->bookmark();
    delete menuBar();
    delete statusBar();
    delete m_workspace;
    makeWidgets();
    // Now, and not when the event loop gets to it, because what is hidden cannot take the focus.
    for (QWidget* part : QWidgetList{menuBar(), m_workspace, statusBar()})
        part->show();
    m_workspace->restore(bookmark);
    updateTitle();
}

void MainWindow::updateTitle() {
    const QString input = QFileInfo(m_session.request().inputName()).fileName();
    setWindowTitle(input.isEmpty()
                       ? "Culprit"
                       : QString("%1 – %2 – Culprit").arg(input, StatusBar::stateText(m_session)));
}

} // namespace culprit
