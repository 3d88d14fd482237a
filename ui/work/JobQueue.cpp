#include "ui/work/JobQueue.h"

#include "core/support/Error.h"

namespace culprit {

Message messageOf(const std::exception& error) {
    const auto* own = dynamic_cast<const Error*>(&error);
    return own ? own->message() : Message::verbatim(QString::fromUtf8(error.what()));
}

JobQueue::JobQueue() {
    m_thread.setMaxThreadCount(1);
}

JobQueue::~JobQueue() {
    stop();
    wait();
}

void JobQueue::run(const Function& job, const ErrorHandler& onError) {
    ++m_unanswered;
    m_thread.start([this, job, onError, round = m_round, token = m_stop.get_token()] {
        m_runningRound = round;
        Reply reply;
        try {
            reply = job(token);
        } catch (const Stopped&) {
            reply = nullptr;
        } catch (const std::exception& error) {
            reply = std::bind_front(onError, messageOf(error));
        }
        post([this, reply = std::move(reply)] {
            --m_unanswered;
            if (reply)
                reply();
            emit ended();
        });
    });
}

void JobQueue::post(Reply reply) {
    QMetaObject::invokeMethod(
        this,
        [this, reply = std::move(reply), round = m_runningRound] {
            if (round == m_round)
                reply();
        },
        Qt::QueuedConnection);
}

void JobQueue::stop() {
    std::exchange(m_stop, {}).request_stop();
}

void JobQueue::cancel() {
    m_thread.clear();
    stop();
    m_unanswered = 0;
    ++m_round;
}

} // namespace culprit
