#include "ui/work/JobQueue.h"

#include "core/support/Error.h"

#include <QSemaphore>
#include <QTest>

using namespace culprit;

class JobQueueTest : public QObject {
    Q_OBJECT

    QStringList m_heard;
    const JobQueue::ErrorHandler m_onError = [this](const Message& error) {
        m_heard += "error: " + error.english();
    };

    JobQueue::Reply say(const QString& word) {
        return [this, word] { m_heard += word; };
    }

    /// Returns once the job is running. It answers only after it has been told to stop.
    void runUntilStopped(JobQueue& jobs) {
        QSemaphore began;
        jobs.run(
            [&](const std::stop_token& stop) {
                QSemaphore stopped;
                const std::stop_callback wake(stop, [&] { stopped.release(); });
                began.release();
                stopped.acquire();
                jobs.post(say("progress"));
                return say("stopped");
            },
            m_onError);
        began.acquire();
    }

private slots:
    void init() { m_heard.clear(); }

    void answersInOrder() {
        JobQueue jobs;
        runUntilStopped(jobs);
        jobs.run([](const std::stop_token&) -> JobQueue::Reply { throw Stopped(); }, m_onError);
        jobs.run(
            [](const std::stop_token&) -> JobQueue::Reply { throw InputError(Message::verbatim("bad")); },
            m_onError);
        jobs.stop();
        jobs.run([this](const std::stop_token& stop) { return say(stop.stop_requested() ? "old" : "new"); },
                 m_onError);
        QTRY_VERIFY(!jobs.isBusy());
        QCOMPARE(m_heard, QStringList({"progress", "stopped", "error: bad", "new"}));
    }

    void aReplacedJobIsNotHeard() {
        JobQueue jobs;
        runUntilStopped(jobs);
        jobs.replace([](const std::stop_token&) { return QString("latest"); },
                     [this](const QString& word) { m_heard += word; }, m_onError);
        QTRY_VERIFY(!jobs.isBusy());
        QCOMPARE(m_heard, QStringList("latest"));
    }

    void waitingJobsAreDoneBeforeItGoes() {
        bool saved = false;
        {
            JobQueue jobs;
            runUntilStopped(jobs);
            jobs.run(
                [&](const std::stop_token&) {
                    saved = true;
                    return say("too late");
                },
                m_onError);
        }
        QCoreApplication::processEvents();
        QVERIFY(saved);
        QCOMPARE(m_heard, QStringList());
    }
};

QTEST_GUILESS_MAIN(JobQueueTest)
#include "JobQueueTest.moc"
