#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace culprit {

/// Background work of which only the latest request matters. Make it the last member of its owner.
class LatestTask : public QObject {
public:
    using Complaint = std::function<void(const QString&)>;

    LatestTask();
    /// Waits for the work, after telling it to stop.
    ~LatestTask() override;

    /// Calls `work(stop)` on another thread. Then, on this one and unless it was cancelled, calls `use` with
    /// the result or `complain` with the error's message.
    template <typename Work, typename Use>
    void run(const Work& work, const Use& use, const Complaint& complain) {
        start([work, use](const std::stop_token& stop) -> Reply { return std::bind_front(use, work(stop)); },
              complain);
    }
    void cancel();

private:
    using Reply = std::function<void()>;

    void start(const std::function<Reply(const std::stop_token&)>& work, const Complaint& complain);

    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace culprit
