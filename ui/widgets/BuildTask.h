#pragma once

#include "core/toolchain/Toolchain.h"
#include "ui/work/JobQueue.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace culprit {

/// Runs work that may build a toolchain on another thread, and shows its progress and a button that stops it.
/// It is hidden while idle.
class BuildTask : public QWidget {
    Q_OBJECT

public:
    using Work = std::function<JobQueue::Reply(const BuildObserver&, const std::stop_token&)>;

    BuildTask();

    /// Does nothing while busy.
    void start(const Work& work);
    /// For the running work.
    void post(const JobQueue::Reply& reply) { m_jobs.post(reply); }
    [[nodiscard]] bool isBusy() const { return m_jobs.isBusy(); }

signals:
    void busyChanged(bool busy);
    /// The step and the time left; empty once it is idle.
    void activityChanged(const QString& activity);
    void failed(const QString& message);

private:
    void showProgress(const BuildProgress& progress);

    QLabel* m_step;
    QProgressBar* m_bar;
    JobQueue m_jobs;
};

} // namespace culprit
