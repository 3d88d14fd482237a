#include "ui/work/JobQueue.h"

#include "core/support/Error.h"

namespace culprit {

JobQueue::JobQueue() {
    m_thread.setMaxThreadCount(1);
}

JobQueue::~JobQueue() {
    stop();
    wait();
}

void JobQueue::run(const Job& job, const Complaint& complain) {
    ++m_unanswered;
    m_thread.start([this, job, complain, round = m_round, token = m_stop.get_token()] {
        m_runningRound = round;
        Reply reply;
        try {
            reply = job(token);
        } catch (const Stopped&) {
            reply = nullptr;
        } catch (const std::exception& error) {
            reply = [complain, message = QString::fromUtf8(error.what())] { complain(message.translated()); };
        }
        post([this, reply = std::move(reply)] {
            --m_unanswered;
            emit ended();
            if (reply)
                reply();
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
