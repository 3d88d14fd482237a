#pragma once

#include "core/toolchain/Toolchain.h"
#include "ui/work/JobQueue.h"

namespace culprit {

/// One long piece of work at a time, such as a build, with its progress and its error. Declare it last in its
/// owner, like a JobQueue.
class ProgressTask : public QObject {
    Q_OBJECT

public:
    /// Neither it nor its replies may refer to a widget that the task outlives.
    using Work = std::function<JobQueue::Reply(const BuildObserver&, const std::stop_token&)>;

    ProgressTask();

    /// Does nothing while busy.
    void start(const Work& work);
    void stop();
    /// For the running work to hand over a result.
    void post(const JobQueue::Reply& reply);

    [[nodiscard]] bool isBusy() const { return m_jobs.isBusy(); }
    [[nodiscard]] bool isStopping() const { return m_isStopping; }
    [[nodiscard]] const BuildProgress& progress() const { return m_progress; }
    /// Why the latest work failed, if it did.
    [[nodiscard]] const Message& error() const { return m_error; }

signals:
    /// Also with `resultChanged`.
    void changed();
    /// The work has started, posted a result or ended.
    void resultChanged();

private:
    BuildProgress m_progress;
    Message m_error;
    bool m_isStopping = false;
    JobQueue m_jobs;
};

} // namespace culprit
