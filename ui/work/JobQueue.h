#pragma once

#include <QThreadPool>

#include "core/support/Message.h"
#include <functional>
#include <stop_token>

namespace culprit {

Message messageOf(const std::exception& error);

/// The window's one way to work in the background: jobs run in order on another thread, and answer on this
/// one. Declare it last in its owner, so that it waits for them before anything else is destroyed.
class JobQueue : public QObject {
    Q_OBJECT

public:
    using Reply = std::function<void()>;
    /// Returns what to do with its result. If it throws Stopped, nothing is done.
    using Function = std::function<Reply(const std::stop_token&)>;
    /// Gets the message of whatever else a job throws.
    using ErrorHandler = std::function<void(const Message&)>;

    JobQueue();
    /// Waits for the jobs, after telling them to stop.
    ~JobQueue() override;

    void run(const Function& job, const ErrorHandler& onError);

    /// For work of which only the latest matters: cancels the rest, and gives `use` the result of `compute`.
    template <typename Compute, typename Use>
    void replace(const Compute& compute, const Use& use, const ErrorHandler& onError) {
        cancel();
        run([compute, use](const std::stop_token& stop) { return std::bind_front(use, compute(stop)); },
            onError);
    }

    /// For a running job to tell of its progress. It arrives before the job's reply.
    void post(Reply reply);

    /// Tells the present jobs to stop. What they answer still arrives.
    void stop();
    /// Stops them, and nothing more arrives from them.
    void cancel();
    void wait() { m_thread.waitForDone(); }

    /// Until every job has answered or been cancelled.
    [[nodiscard]] bool isBusy() const { return m_unanswered > 0; }

signals:
    /// A job has answered.
    void ended();

private:
    std::stop_source m_stop;
    int m_unanswered = 0;
    /// Each cancellation begins a new round, and the answers of earlier ones are dropped.
    int m_round = 0;
    /// That of the running job. The window's thread does not touch it.
    int m_runningRound = 0;
    QThreadPool m_thread;
};

} // namespace culprit
