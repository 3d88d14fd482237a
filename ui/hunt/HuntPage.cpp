#include "ui/hunt/HuntPage.h"

#include "ui/hunt/FindingList.h"
#include "ui/hunt/HuntPlots.h"
#include "ui/hunt/HuntSettings.h"
#include "ui/widgets/MessageBar.h"
#include "ui/widgets/PageParts.h"

#include <QFileInfo>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>

namespace culprit {
namespace {

/// As in "1:05:09" or "5:09".
QString clockText(double seconds) {
    const int whole = static_cast<int>(seconds);
    return whole < 3600 ? QString::asprintf("%d:%02d", whole / 60, whole % 60)
                        : QString::asprintf("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

void adopt(HuntState& state, const std::shared_ptr<const HuntSnapshot>& snapshot) {
    state.snapshot = snapshot;
    if (state.earlierSeconds)
        return;
    state.earlierSeconds = snapshot->totals.seconds;
    state.request.folder = snapshot->folder;
    HuntSettings::remember(state.request);
}

} // namespace

HuntPage::HuntPage(HuntState& state)
    : m_hunt(state), m_settings(new HuntSettings),
      m_start(pushButton("startHunt", tr("&Start"), this, [this] { start(false); })),
      m_stop(pushButton("stopHunt", tr("S&top"), this, [this] { m_hunt.task.stop(); })),
      m_resume(pushButton("resumeHunt", tr("&Resume"), this, [this] { start(true); })),
      m_state(plainLabel("huntState")), m_progress(new QProgressBar),
      m_problem(new MessageBar("huntProblem")), m_views(new QStackedWidget),
      m_totals(paragraph("huntTotals")), m_plots(new HuntPlots), m_findings(new FindingList) {
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_state->setMinimumHeight(m_start->sizeHint().height());
    m_views->addWidget(makeIntroduction());
    m_views->addWidget(widgetWith(vbox({m_totals, {m_plots, 2}, {m_findings, 3}}, {noMargins, 10})));
    QLayout* column = vbox({m_problem, hbox({{m_state, 2}, {m_progress, 1}}), {m_views, 1}});
    setLayout(hbox({makeControls(), {column, 1}}, {pageMargins}));
    setFocusProxy(m_start);

    connect(m_findings, &FindingList::openRequested, this, &HuntPage::openRequested);
    connect(&state.task, &ProgressTask::changed, this, [this] {
        refresh();
        emit activityChanged(activity());
    });
    refresh();
}

QWidget* HuntPage::makeControls() {
    m_start->setToolTip(tr("Begins a new hunt. Earlier findings stay among your saved investigations."));
    m_resume->setToolTip(tr("Goes on with the last hunt, keeping its method and seed."));
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_settings);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(m_settings->sizeHint().width() +
                            scroller->verticalScrollBar()->sizeHint().width());
    return widgetWith(vbox({hbox({m_start, m_stop, m_resume}), {scroller, 1}}, {QMargins(0, 0, 12, 0), 10}));
}

QWidget* HuntPage::makeIntroduction() {
    QLabel* title = pageTitle(tr("Hunt for new bugs in LLVM's optimizer"));
    QLabel* introduction =
        paragraph("huntIntroduction",
                  tr("A hunt runs sequences of passes on many programs, and watches for crashes, invalid IR, "
                     "hangs and wrong code. Each distinct failure is confirmed, reduced, localized and saved "
                     "as an investigation, one click from a write-up for LLVM's maintainers."));
    QLabel* advice = paragraph(
        "huntAdvice", tr("Press Start: the settings suit a first hunt. To test a patch, name its passes or "
                         "files under Focus. You can stop at any time and resume later."));
    QLabel* privacy =
        paragraph("huntPrivacy", tr("Nothing is sent anywhere. Programs run in a sandbox, and findings stay "
                                    "on this computer until you choose to report them."));
    QLayout* column = vbox({spring(2), title, introduction, advice, privacy, spring(3)}, {.spacing = 14});
    return widgetWith(hbox({spring(1), {column, 4}, spring(1)}));
}

void HuntPage::start(bool resumes) {
    if (const QString problem = m_settings->problem(); !problem.isEmpty())
        return m_problem->say(problem);
    m_problem->hide();
    if (resumes)
        m_settings->recallIdentity();
    m_hunt.request = m_settings->request();
    if (resumes)
        m_hunt.request.folder = HuntSettings::lastFolder();
    m_hunt.toolchain = m_toolchain.name;
    m_hunt.earlierSeconds.reset();
    m_hunt.task.start([&state = m_hunt, request = m_hunt.request,
                       spec = m_toolchain](const BuildObserver& progress, const std::stop_token& stop) {
        const auto publish = [&state](const std::shared_ptr<const HuntSnapshot>& snapshot) {
            state.task.post([&state, snapshot] { adopt(state, snapshot); });
        };
        publish(std::make_shared<const HuntSnapshot>(
            hunt(request, Toolchain::prepare(progress, stop, spec), stop, publish)));
        return nullptr;
    });
    m_stop->setFocus();
}

void HuntPage::refresh() {
    const bool busy = m_hunt.task.isBusy();
    m_settings->setEnabled(!busy);
    m_start->setEnabled(!busy);
    m_resume->setEnabled(!busy && QFileInfo(HuntSettings::lastFolder()).isDir());
    // A disabled button would lose the keyboard to whichever widget comes next.
    if (!busy && m_stop->hasFocus())
        (m_resume->isEnabled() ? m_resume : m_start)->setFocus();
    m_stop->setEnabled(busy);
    m_state->setText(stateText());
    refreshProgress();
    if (!m_hunt.task.error().isEmpty())
        m_problem->say(m_hunt.task.error().translated());

    const HuntSnapshot* snapshot = m_hunt.snapshot.get();
    if (!snapshot)
        return;
    const HuntTotals& totals = snapshot->totals;
    const QString counts = tr("Time %1 · Tried %L2 · Failed %L3 · Left out as misuse or unconfirmed %L4 · "
                              "Waiting to be examined %L5")
                               .arg(clockText(totals.seconds))
                               .arg(totals.evaluations)
                               .arg(totals.failures)
                               .arg(totals.rejected)
                               .arg(totals.pending);
    showText(m_totals, (QStringList(counts) + translated(snapshot->notes)).join('\n'));
    m_plots->plot(*snapshot);
    m_findings->setFindings(snapshot->findings, m_hunt.toolchain);
    m_views->setCurrentIndex(1);
}

void HuntPage::refreshProgress() {
    std::optional<double> fraction;
    if (!m_hunt.earlierSeconds && !m_hunt.task.progress().step.isEmpty())
        fraction = m_hunt.task.progress().fraction;
    else if (m_hunt.earlierSeconds && m_hunt.request.budgetSeconds)
        fraction = (m_hunt.snapshot->totals.seconds - *m_hunt.earlierSeconds) / *m_hunt.request.budgetSeconds;
    m_progress->setVisible(fraction && m_hunt.task.isBusy());
    m_progress->setValue(qRound(std::min(1.0, fraction.value_or(0)) * m_progress->maximum()));
}

QString HuntPage::stateText() const {
    const HuntSnapshot* snapshot = m_hunt.snapshot.get();
    const Message& step = m_hunt.task.progress().step;
    if (m_hunt.task.isBusy()) {
        if (m_hunt.task.isStopping())
            return tr("Stopping the hunt…");
        if (m_hunt.earlierSeconds)
            return tr("Hunting: %1 found").arg(snapshot->totals.findings);
        return step.isEmpty() ? tr("Preparing the hunt…")
                              : tr("Building an instrumented LLVM, once: %1").arg(step.translated());
    }
    if (!snapshot)
        return {};
    return (snapshot->stopped || !m_hunt.task.error().isEmpty() ? tr("Stopped. The hunt is kept in %1")
                                                                : tr("Finished. The hunt is kept in %1"))
        .arg(snapshot->folder);
}

} // namespace culprit
