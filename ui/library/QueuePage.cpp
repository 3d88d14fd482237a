#include "ui/library/QueuePage.h"

#include "ui/library/QueueTree.h"
#include "ui/widgets/BuildTask.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>

namespace culprit {

using State = QueuedFile::State;

QueuePage::QueuePage(QString storePath)
    : m_storePath(std::move(storePath)), m_folder(new QLineEdit),
      m_choose(pushButton("chooseQueue", tr("Choose…"), this, [this] { start(); })),
      m_start(pushButton("startQueue", {}, this, [this] { start(m_folder->text()); })),
      m_open(pushButton("openQueued", tr("Open"), this, [this] { openCurrent(); })),
      m_problem(paragraph("queueProblem")), m_summary(plainLabel("queueSummary")), m_tree(new QueueTree),
      m_task(new BuildTask) {
    m_folder->setObjectName("queueFolder");
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(sectionTitle(tr("Fol&der"), m_folder));
    folderRow->addWidget(m_folder, 1);
    folderRow->addWidget(m_choose);
    folderRow->addWidget(m_start);
    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(sectionTitle(tr("&Groups"), m_tree));
    header->addWidget(m_summary, 1);
    header->addWidget(m_open);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 16, 24, 12);
    column->addWidget(pageTitle(tr("Queue a folder of reports")));
    column->addWidget(paragraph({}, tr("Each report is investigated and saved, and those that fail alike in "
                                       "one place are grouped. A group is a hint, not a proof. You can stop "
                                       "at any time, and go on later without redoing finished files.")));
    column->addSpacing(8);
    column->addLayout(folderRow);
    column->addWidget(m_task);
    column->addWidget(m_problem);
    column->addSpacing(8);
    column->addLayout(header);
    column->addWidget(m_tree, 1);
    setFocusProxy(m_folder);

    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(200));
    connect(&m_due, &QTimer::timeout, this, &QueuePage::refresh);
    connect(m_folder, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(m_folder, &QLineEdit::textChanged, this, &QueuePage::refreshControls);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &QueuePage::refreshControls);
    connect(m_tree, &QueueTree::activated, this, &QueuePage::openCurrent);
    connect(m_task, &BuildTask::busyChanged, this, &QueuePage::refreshControls);
    connect(m_task, &BuildTask::activityChanged, this, &QueuePage::activityChanged);
    connect(m_task, &BuildTask::failed, this,
            [this](const QString& message) { showText(m_problem, message); });
    refresh();
}

QueuePage::~QueuePage() {
    delete m_task;
}

void QueuePage::start(QString folder) {
    if (isBusy())
        return;
    if (folder.isEmpty())
        folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder of reports"), m_folder->text());
    if (folder.isEmpty())
        return;
    if (folder != m_triage.folder) {
        m_triage = {};
        refresh();
    }
    m_folder->setText(folder);
    showText(m_problem, {});
    m_task->start(
        [this, folder, spec = m_toolchain](const BuildObserver& progress, const std::stop_token& stop) {
            const auto observe = [&](const Triage& now) {
                progress({tr("Investigating %1").arg(now.progress.step), now.progress.fraction,
                          now.progress.secondsLeft});
                m_task->post([this, now] { adopt(now); });
            };
            const Triage listed = listReports(folder);
            return [this, ended = workThrough(listed, m_storePath, {},
                                              Toolchain::prepare(progress, stop, spec), stop, observe)] {
                adopt(ended);
                refresh();
            };
        });
}

bool QueuePage::isBusy() const {
    return m_task->isBusy();
}

void QueuePage::adopt(const Triage& triage) {
    m_triage = triage;
    m_folder->setText(triage.folder);
    if (!m_due.isActive())
        m_due.start();
}

void QueuePage::openCurrent() {
    if (const std::optional<qint64> id = m_tree->currentId())
        emit openRequested(m_storePath, *id);
}

void QueuePage::refresh() {
    m_due.stop();
    m_tree->setTriage(m_triage);
    m_summary->setText(m_triage.files.empty()
                           ? QString()
                           : tr("Files done: %1 of %2 · Reproduced: %3 · Unconfirmed: %4 · Groups: %5")
                                 .arg(std::ranges::count_if(m_triage.files, &QueuedFile::isDone))
                                 .arg(m_triage.files.size())
                                 .arg(m_triage.count(State::Investigated) - m_triage.unconfirmedCount())
                                 .arg(m_triage.unconfirmedCount())
                                 .arg(m_triage.groups.size()));
    refreshControls();
}

void QueuePage::refreshControls() {
    const bool isUnfinished = m_folder->text() == m_triage.folder && m_triage.count(State::Waiting) > 0;
    m_start->setText(isUnfinished && !isBusy() ? tr("Resume") : tr("Start"));
    m_start->setEnabled(!isBusy() && !m_folder->text().isEmpty());
    m_choose->setEnabled(!isBusy());
    m_folder->setReadOnly(isBusy());
    m_open->setEnabled(m_tree->currentId().has_value());
}

} // namespace culprit
