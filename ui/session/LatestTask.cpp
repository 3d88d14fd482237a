#include "ui/session/LatestTask.h"

#include "ui/text/EngineText.h"

namespace culprit {

LatestTask::LatestTask() {
    m_thread.setMaxThreadCount(1);
}

LatestTask::~LatestTask() {
    cancel();
    m_thread.waitForDone();
}

void LatestTask::cancel() {
    m_thread.clear();
    std::exchange(m_stop, {}).request_stop();
}

void LatestTask::start(const std::function<Reply(const std::stop_token&)>& work, const Complaint& complain) {
    cancel();
    m_thread.start([this, work, complain, stop = m_stop.get_token()] {
        Reply reply;
        try {
            reply = work(stop);
        } catch (const std::exception& error) {
            reply = std::bind_front(complain, translated(error.what()));
        }
        QMetaObject::invokeMethod(this, [reply = std::move(reply), stop] {
            if (!stop.stop_requested())
                reply();
        });
    });
}

} // namespace culprit
