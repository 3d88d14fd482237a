#include "ui/MainWindow.h"

#include "core/investigation/SnapshotJson.h"
#include "core/report/Report.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "ui/RequestBar.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/PipelineDialog.h"
#include "ui/dialogs/ReadingDialog.h"
#include "ui/library/StartPage.h"
#include "ui/pages/NoticePage.h"
#include "ui/pages/ResultsPage.h"
#include "ui/toolchain/FixDialog.h"
#include "ui/toolchain/ToolchainPage.h"
#include "ui/widgets/Pane.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>

namespace culprit {
namespace {

enum Page { Welcome, Notice, Results };

Page pageFor(const Session& session) {
    switch (session.state()) {
    case Session::State::Idle:
        return Welcome;
    case Session::State::Searching:
        return Results;
    case Session::State::Stopping:
    case Session::State::Finished:
        return session.snapshot().failure && session.snapshot().status != Status::NotReproduced ? Results
                                                                                                : Notice;
    default:
        return Notice;
    }
}

/// Empty unless one local file is being dragged.
QString draggedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls[0].toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget), m_status(plainLabel("status")) {
    const QList<QAction*> inputActions = addFileMenu();
    const QList<QAction*> searchActions = addSearchMenu();
    m_requestBar = new RequestBar(inputActions, addResultMenu() + searchActions);
    m_toolchains = new ToolchainPage([this] { return m_requestBar->request(); });
    m_toolchains->setParent(this, Qt::Window);
    menuBar()->addAction(ToolchainPage::tr("Toolchains"), m_toolchains, &QWidget::show);
    auto* welcome = new StartPage;
    m_pages->insertWidget(Welcome, welcome);
    m_pages->insertWidget(Notice, new NoticePage(m_session));
    m_pages->insertWidget(Results, new ResultsPage(m_session));

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(8, 6, 8, 0);
    column->addWidget(m_requestBar);
    column->addWidget(m_pages, 1);
    m_status->setIndent(6);
    statusBar()->addWidget(m_status, 1);
    setWindowIcon(QIcon(":/icons/culprit.png"));
    setAcceptDrops(true);
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));

    connect(welcome, &StartPage::exampleChosen, this, &MainWindow::startExample);
    connect(welcome, &StartPage::reportEntered, this, &MainWindow::startReport);
    connect(welcome, &StartPage::fileChosen, this, &MainWindow::open);
    connect(welcome, &StartPage::openRequested, &m_session, &Session::open);
    connect(welcome, &StartPage::toolchainRequested, m_toolchains, &QWidget::show);
    connect(m_requestBar, &RequestBar::submitted, m_start, &QAction::trigger);
    connect(m_requestBar, &RequestBar::inputChanged, this, &MainWindow::refresh);
    connect(&m_session, &Session::changed, this, &MainWindow::refresh);
    refresh();
}

void MainWindow::open(const QString& path) {
    if (hasReportSuffix(path)) {
        start(path, {});
        return;
    }
    m_session.clear();
    m_requestBar->setInput(path);
}

void MainWindow::start(const QString& path, const QStringList& arguments) {
    m_requestBar->setInput(path);
    m_requestBar->setArguments(arguments);
    search(m_requestBar->request());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedFile(*event).isEmpty() ||
                       (event->mimeData()->hasText() && !event->mimeData()->hasUrls()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (event->mimeData()->hasUrls())
        open(draggedFile(*event));
    else
        startReport(event->mimeData()->text());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_session.stop();
    QMainWindow::closeEvent(event);
}

QList<QAction*> MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* choose = menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFile);
    QAction* paste = menu->addAction(tr("&Paste report"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                                     [this] { startReport(QGuiApplication::clipboard()->text()); });
    paste->setObjectName("paste");
    QMenu* examples = menu->addMenu(tr("&Examples"));
    for (const Example& example : translatedExamples())
        examples->addAction(example.title, this, [this, example] { startExample(example); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return {choose, paste, examples->menuAction()};
}

QList<QAction*> MainWindow::addSearchMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Search"));
    m_start = menu->addAction(tr("&Start"), Qt::Key_F5, this, [this] { search(m_requestBar->request()); });
    m_start->setObjectName("start");
    m_stop = menu->addAction(tr("S&top"), Qt::Key_Escape, &m_session, &Session::stop);
    m_stop->setObjectName("stop");
    return {m_start, m_stop};
}

QList<QAction*> MainWindow::addResultMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Result"));
    m_correct = menu->addAction(tr("&Correct…"), this, &MainWindow::correctReading);
    m_correct->setObjectName("correct");
    m_correct->setToolTip(tr("See and edit what was taken from the report"));
    const auto add = [&](const char* name, const QString& text, Qt::Key key,
                         const std::function<void()>& act) {
        m_needReproducer += menu->addAction(text, Qt::CTRL | key, this, act);
        m_needReproducer.last()->setObjectName(name);
    };
    add("reduce", tr("&Reduce"), Qt::Key_R, [this] {
        m_searched.reduce = true;
        search(m_searched);
    });
    add("pipeline", tr("&Pipeline…"), Qt::Key_P,
        [this] { (new PipelineDialog(toJson(m_session.snapshot()), *m_session.toolchain(), this))->show(); });
    add("export", tr("&Export…"), Qt::Key_S,
        [this] { (new ExportDialog(toJson(m_session.snapshot()), this))->show(); });
    m_fix = menu->addAction(FixDialog::menuText(), Qt::CTRL | Qt::Key_K, this, [this] {
        (new FixDialog(m_session.snapshot(), *m_session.toolchain(), this))->show();
    });
    m_fix->setObjectName("fix");
    return menu->actions();
}

void MainWindow::search(const Request& request) {
    m_searched = request;
    m_session.start(request, m_toolchains->chosen());
}

void MainWindow::startText(const QString& fileName, const QString& text, const QStringList& arguments) {
    try {
        writeFile(m_pasted.filePath(fileName), text.toUtf8());
        start(m_pasted.filePath(fileName), arguments);
    } catch (const Error& error) {
        m_status->setText(error.message());
    }
}

void MainWindow::startReport(const QString& text) {
    startText("pasted-report.md", text, {});
}

void MainWindow::correctReading() {
    auto* dialog = new ReadingDialog(*m_session.snapshot().reading, this);
    connect(dialog, &ReadingDialog::corrected, this, [this](const Reading& reading) {
        startText("corrected." + reading.suffix, reading.code, reading.arguments);
    });
    dialog->open();
}

void MainWindow::startExample(const Example& example) {
    start(example.inputPath, example.arguments);
}

void MainWindow::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open an input that fails"), {},
        tr("IR, C, C++ and reports (*.ll *.bc *.c *.cc *.cpp *.cxx *.md *.txt *.sh);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void MainWindow::refresh() {
    m_start->setEnabled(!m_session.isBusy() && !m_requestBar->request().inputPath.isEmpty());
    m_stop->setEnabled(m_session.canStop());
    m_correct->setEnabled(m_session.snapshot().reading.has_value());
    for (QAction* action : m_needReproducer)
        action->setEnabled(!m_session.isBusy() && m_session.snapshot().reproducer);
    m_fix->setEnabled(!m_session.isBusy() && m_session.snapshot().ranking &&
                      m_session.snapshot().failingVariants);
    m_pages->setCurrentIndex(pageFor(m_session));

    const bool idle = m_session.state() == Session::State::Idle;
    setWindowTitle(
        idle ? "Culprit"
             : QString("%1 – %2 – Culprit").arg(QFileInfo(m_searched.inputPath).fileName(), stateText()));
    const SearchTotals& totals = m_session.snapshot().totals;
    m_status->setText(totals.evaluations == 0 ? stateText()
                                              : tr("%1 · %2 compiler runs in %3 s · %4 passing, %5 failing")
                                                    .arg(stateText())
                                                    .arg(totals.evaluations)
                                                    .arg(totals.seconds, 0, 'f', 1)
                                                    .arg(totals.passing)
                                                    .arg(totals.failing));
}

QString MainWindow::stateText() const {
    const Snapshot& snapshot = m_session.snapshot();
    switch (m_session.state()) {
    case Session::State::Idle:
        return tr("Ready");
    case Session::State::SettingUp:
        return tr("Setting up");
    case Session::State::Searching:
        return tr("Searching");
    case Session::State::Stopping:
        return tr("Stopping");
    case Session::State::Finished:
        return snapshot.stopped || snapshot.status == Status::Running ? tr("Stopped") : tr("Finished");
    default:
        return tr("Failed");
    }
}

} // namespace culprit
