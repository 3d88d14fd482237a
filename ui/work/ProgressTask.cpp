#include "ui/work/ProgressTask.h"

namespace culprit {

ProgressTask::ProgressTask() {
    connect(&m_jobs, &JobQueue::ended, this, &ProgressTask::resultChanged);
    connect(this, &ProgressTask::resultChanged, this, &ProgressTask::changed);
}

void ProgressTask::start(const Work& work) {
    if (isBusy())
        return;
    m_progress = {};
    m_error = {};
    m_isStopping = false;
    const auto observer = [this](const BuildProgress& progress) {
        m_jobs.post([this, progress] {
            m_progress = progress;
            emit changed();
        });
    };
    m_jobs.run(std::bind_front(work, observer), [this](const Message& error) { m_error = error; });
    emit resultChanged();
}

void ProgressTask::stop() {
    if (std::exchange(m_isStopping, true))
        return;
    m_jobs.stop();
    emit changed();
}

void ProgressTask::post(const JobQueue::Reply& reply) {
    m_jobs.post([this, reply] {
        reply();
        emit resultChanged();
    });
}

} // namespace culprit
