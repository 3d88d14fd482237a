#include "ui/library/QueuePage.h"

#include "ui/library/QueueTree.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/ProgressRow.h"

#include <QFileDialog>
#include <QLineEdit>

namespace culprit {

using State = QueuedFile::State;

QueuePage::QueuePage(QueueState& state)
    : m_state(state), m_folder(new QLineEdit),
      m_choose(pushButton("chooseQueue", tr("Choose…"), this, [this] { start(); })),
      m_start(pushButton("startQueue", {}, this, [this] { start(m_folder->text()); })),
      m_open(pushButton("openQueued", tr("Open"), this, [this] { openCurrent(); })),
      m_problem(paragraph("queueProblem")), m_summary(plainLabel("queueSummary")), m_tree(new QueueTree) {
    m_folder->setObjectName("queueFolder");
    QLabel* purpose = paragraph({}, tr("Each report is investigated and saved, and those that fail alike in "
                                       "one place are grouped. A group is a hint, not a proof. You can stop "
                                       "at any time, and go on later without redoing finished files."));
    QLayout* folderRow = hbox({sectionTitle(tr("Fol&der"), m_folder), {m_folder, 1}, m_choose, m_start});
    QLayout* header = hbox({sectionTitle(tr("&Groups"), m_tree), {m_summary, 1}, m_open}, {.spacing = 12});
    setLayout(vbox({pageTitle(tr("Queue a folder of reports")),
                    purpose,
                    spacer(8),
                    folderRow,
                    new ProgressRow(state.task),
                    m_problem,
                    spacer(8),
                    header,
                    {m_tree, 1}},
                   {pageMargins}));
    setFocusProxy(m_folder);

    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(200));
    connect(&m_due, &QTimer::timeout, this, &QueuePage::refresh);
    connect(m_folder, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(m_folder, &QLineEdit::textChanged, this, &QueuePage::refreshControls);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &QueuePage::refreshControls);
    connect(m_tree, &QueueTree::activated, this, &QueuePage::openCurrent);
    connect(&state.task, &ProgressTask::changed, this, [this] { emit activityChanged(activity()); });
    connect(&state.task, &ProgressTask::resultChanged, this, [this] {
        if (isBusy() && !m_due.isActive())
            m_due.start();
        isBusy() ? refreshControls() : refresh();
    });
    refresh();
}

void QueuePage::start(QString folder) {
    if (isBusy())
        return;
    if (folder.isEmpty())
        folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder of reports"), m_folder->text());
    if (folder.isEmpty())
        return;
    if (QFileInfo(folder).canonicalFilePath() != m_state.triage.folder) {
        m_state.triage = {};
        refresh();
    }
    m_folder->setText(folder);
    m_state.task.start([&state = m_state, folder, spec = m_toolchain](const BuildObserver& progress,
                                                                      const std::stop_token& stop) {
        const auto observe = [&](const Triage& now) {
            progress({Message::tr("Investigating %1").arg(now.progress.step), now.progress.fraction,
                      now.progress.secondsLeft});
            state.task.post([&state, now] { state.triage = now; });
        };
        const Triage listed = listReports(folder);
        return [&state, ended = workThrough(listed, Store::defaultPath(), {},
                                            Toolchain::prepare(progress, stop, spec), stop, observe)] {
            state.triage = ended;
        };
    });
}

QString QueuePage::activity() const {
    return activityOf(m_state.task);
}

void QueuePage::openCurrent() {
    if (const std::optional<qint64> id = m_tree->currentId())
        emit openRequested(Store::defaultPath(), *id);
}

void QueuePage::refresh() {
    m_due.stop();
    const Triage& triage = m_state.triage;
    m_tree->setTriage(triage);
    m_summary->setText(triage.files.empty()
                           ? QString()
                           : tr("Files done: %1 of %2 · Reproduced: %3 · Unconfirmed: %4 · Groups: %5")
                                 .arg(std::ranges::count_if(triage.files, &QueuedFile::isDone))
                                 .arg(triage.files.size())
                                 .arg(triage.count(State::Investigated) - triage.unconfirmedCount())
                                 .arg(triage.unconfirmedCount())
                                 .arg(triage.groups.size()));
    refreshControls();
}

void QueuePage::refreshControls() {
    const bool isUnfinished = QFileInfo(m_folder->text()).canonicalFilePath() == m_state.triage.folder &&
                              m_state.triage.count(State::Waiting) > 0;
    m_start->setText(isUnfinished && !isBusy() ? tr("Resume") : tr("Start"));
    m_start->setEnabled(!isBusy() && !m_folder->text().isEmpty());
    m_choose->setEnabled(!isBusy());
    showText(m_problem, m_state.task.error().translated());
    m_folder->setReadOnly(isBusy());
    m_open->setEnabled(m_tree->currentId().has_value());
}

} // namespace culprit
