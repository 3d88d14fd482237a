#include "ui/panes/IrPane.h"

#include "core/model/Job.h"
#include "core/support/LineDiff.h"
#include "core/support/ShellWords.h"
#include "ui/models/Wording.h"
#include "ui/session/Session.h"
#include "ui/widgets/FindBar.h"
#include "ui/widgets/IrComparison.h"
#include "ui/widgets/IrView.h"
#include "ui/widgets/PageParts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace culprit {

IrPane::IrPane(const Session& session)
    : Pane(tr("IR")), m_session(session), m_tabs(new QTabBar), m_arguments(plainLabel("irArguments")),
      m_pages(new QStackedWidget), m_view(new IrView("ir")), m_comparison(new IrComparison),
      m_findBar(new FindBar("findInIr")) {
    m_tabs->setObjectName("irTabs");
    m_tabs->setAccessibleName(tr("Which IR to show"));
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideRight);
    for (const QString& name : {tr("Input"), tr("Reproducer"), tr("Before and after")})
        m_tabs->addTab(name);
    m_tabs->setTabToolTip(ReproducerTab,
                          tr("The guilty pass alone on the IR that it was given, if that fails too"));
    m_tabs->setTabVisible(ChangeTab, false);
    m_view->setAccessibleName(tr("IR"));
    m_pages->addWidget(m_view);
    m_pages->addWidget(m_comparison);
    addToHeader(m_tabs);
    addToHeader(m_arguments, 1);
    m_copy = addCommand("copyCommand", tr("Copy the command"), Qt::CTRL | Qt::ALT | Qt::Key_C,
                        [this] { QGuiApplication::clipboard()->setText(m_command); });
    addToHeader(commandButton(m_copy, tr("Copy")));
    setBody(m_pages);
    addFooter(m_findBar);

    addCommand("nextIr", tr("Next view of the IR"), Qt::CTRL | Qt::Key_5, [this] {
        reveal();
        const int tabs = m_tabs->isTabVisible(ChangeTab) ? ChangeTab + 1 : ChangeTab;
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % tabs);
    });
    addCommand("findIr", tr("Find in the IR"), Qt::CTRL | Qt::ALT | Qt::Key_F, [this] {
        reveal();
        m_findBar->open(m_tabs->currentIndex() == ChangeTab ? m_comparison->focusedSide() : m_view);
    });
    addCommand("nextChange", tr("Next change to the IR"), Qt::Key_F7,
               [this] { m_comparison->stepThroughChanges(1); });
    addCommand("previousChange", tr("Previous change to the IR"), Qt::SHIFT | Qt::Key_F7,
               [this] { m_comparison->stepThroughChanges(-1); });
    connect(m_tabs, &QTabBar::currentChanged, m_findBar, &QWidget::hide);
    connect(m_tabs, &QTabBar::currentChanged, this, &IrPane::invalidate);
    connect(&session, &Session::changed, this, &IrPane::followSession);
    followSession();
}

void IrPane::followSession() {
    const Snapshot& snapshot = m_session.snapshot();
    const bool hasChange = snapshot.reproducer && !snapshot.wrongOutput.isEmpty();
    if (m_tabs->isTabVisible(ChangeTab) != hasChange) {
        m_tabs->setTabVisible(ChangeTab, hasChange);
        m_tabs->updateGeometry();
        m_tabs->setCurrentIndex(hasChange ? ChangeTab : InputTab);
    }
    invalidate();
}

void IrPane::refresh() {
    const Snapshot& snapshot = m_session.snapshot();
    const int tab = m_tabs->currentIndex();
    const std::optional<Job>& job = tab == InputTab ? snapshot.compilation : snapshot.reproducer;
    const std::optional<Job>& stock = snapshot.stockJob;
    m_tabs->setTabEnabled(ReproducerTab, !stock);
    showCommand(stock ? shellWords(commandWords(*stock))
                : job ? shellWords(QStringList("opt") << job->arguments << "-S"
                                                      << (tab == InputTab ? "input.ll" : "reproducer.ll"))
                      : QString());
    m_view->setPlaceholder(m_session.isBusy() || !snapshot.failure
                               ? tr("The IR appears once the guilty pass is known.")
                               : tr("No IR was saved with this investigation."));
    m_pages->setCurrentIndex(tab == ChangeTab ? 1 : 0);
    m_pages->setFocusProxy(m_pages->currentWidget());
    const QByteArray ir = stock ? stock->input : job ? job->input : QByteArray();
    if (tab == ChangeTab)
        showChange(ir, snapshot.wrongOutput);
    else if (std::exchange(m_shown, ir) != ir)
        m_view->setIr(QString::fromUtf8(ir));
}

void IrPane::showCommand(const QString& command) {
    // Laying out more than this would stall the window, and a part of a command is none.
    constexpr qsizetype longest = 10'000;
    m_command = command;
    m_copy->setEnabled(!command.isEmpty());
    m_arguments->setText(command.size() > longest ? tr("The command is too long to show.") : command);
    m_arguments->setToolTip(plainToolTip(m_arguments->text()));
}

void IrPane::showChange(const QByteArray& before, const QByteArray& after) {
    if (const std::pair texts(before, after); std::exchange(m_compared, texts) == texts)
        return;
    m_comparison->showOnly({}, tr("Comparing…"));
    m_differ.replace(
        [before, after](const std::stop_token&) {
            const QStringList old = comparableLines(before);
            const QStringList changed = comparableLines(after);
            return std::array{old.join('\n'), changed.join('\n'), lineDiff(old, changed)};
        },
        [this](const std::array<QString, 3>& texts) { m_comparison->compare(texts[0], texts[1], texts[2]); },
        [this](const Message& error) { m_comparison->showOnly({}, error.translated()); });
}

} // namespace culprit
