#include "ui/widgets/BuildTask.h"

#include "ui/models/Wording.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace culprit {

BuildTask::BuildTask() : m_step(plainLabel("buildStep", Qt::AlignVCenter)), m_bar(new QProgressBar) {
    auto* stop = new QPushButton(tr("Stop"));
    stop->setObjectName("stopTask");
    stop->setAutoDefault(false);
    m_bar->setAccessibleName(tr("Progress"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_step, 2);
    row->addWidget(m_bar, 1);
    row->addWidget(stop);
    connect(stop, &QPushButton::clicked, &m_jobs, &JobQueue::stop);
    connect(&m_jobs, &JobQueue::ended, this, [this] {
        hide();
        emit busyChanged(false);
        emit activityChanged({});
    });
    hide();
}

void BuildTask::start(const Work& work) {
    if (isBusy())
        return;
    showProgress({});
    show();
    const auto observer = [this](const BuildProgress& progress) {
        post([this, progress] { showProgress(progress); });
    };
    m_jobs.run(std::bind_front(work, observer), std::bind_front(&BuildTask::failed, this));
    emit busyChanged(true);
}

void BuildTask::showProgress(const BuildProgress& progress) {
    m_bar->setValue(qRound(100 * progress.fraction));
    m_step->setText(progress.step.translated() +
                    (progress.secondsLeft ? " · " + timeLeftText(progress.secondsLeft) : QString()));
    emit activityChanged(m_step->text());
}

} // namespace culprit
