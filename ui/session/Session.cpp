#include "ui/session/Session.h"

#include "core/investigation/Investigation.h"
#include "core/store/Store.h"
#include "core/support/Error.h"

#include <QThread>

namespace culprit {

/// One request's work. It touches the session only through calls queued to the session's thread.
class Session::Job : public QThread {
public:
    Job(Session& session, Request request, ToolchainSpec spec)
        : QThread(&session), m_session(session), m_request(std::move(request)), m_spec(std::move(spec)),
          m_stop(session.m_stop) {}

private:
    void run() override {
        try {
            const Toolchain toolchain = setUp();
            const auto observer = [this](const auto& snapshot) { publish(snapshot, State::Searching); };
            Snapshot result = investigate(m_request, toolchain, m_stop.get_token(), observer);
            saveOrNote(Store::defaultPath(), m_request, result);
            publish(std::make_shared<const Snapshot>(std::move(result)), State::Finished);
        } catch (const Stopped&) {
            post([](Session& session) { session.enter(State::Finished); });
        } catch (const InputError& error) {
            fail(error.message(), State::BadInput);
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()), State::Broken);
        }
    }

    /// Every time, because the cache may have been cleared since the last search.
    Toolchain setUp() {
        const auto observer = [this](const BuildProgress& progress) {
            post([progress](Session& session) {
                session.m_setUpProgress = progress;
                session.enter(State::SettingUp);
            });
        };
        Toolchain toolchain = Toolchain::prepare(observer, m_stop.get_token(), m_spec);
        post([toolchain](Session& session) {
            session.m_toolchain = toolchain;
            session.enter(State::Searching);
        });
        return toolchain;
    }

    void publish(const std::shared_ptr<const Snapshot>& snapshot, State state) {
        post([snapshot, state](Session& session) {
            session.m_snapshot = snapshot;
            session.enter(state);
        });
    }

    void fail(const QString& message, State state) {
        post([message, state](Session& session) {
            session.m_error = message;
            session.enter(state);
        });
    }

    void post(std::function<void(Session&)> change) {
        QMetaObject::invokeMethod(&m_session,
                                  [&session = m_session, stop = m_stop, change = std::move(change)] {
                                      if (stop == session.m_stop)
                                          change(session);
                                  });
    }

    Session& m_session;
    Request m_request;
    ToolchainSpec m_spec;
    std::stop_source m_stop;
};

Session::~Session() {
    m_stop.request_stop();
    for (QThread* job : findChildren<QThread*>())
        job->wait();
}

void Session::start(const Request& request, const ToolchainSpec& toolchain) {
    clear();
    auto* job = new Job(*this, request, toolchain);
    connect(job, &QThread::finished, job, &QObject::deleteLater);
    job->start();
    enter(State::Searching);
}

void Session::stop() {
    if (!canStop())
        return;
    m_stop.request_stop();
    enter(State::Stopping);
}

void Session::clear() {
    std::exchange(m_stop, {}).request_stop();
    m_snapshot = std::make_shared<const Snapshot>();
    enter(State::Idle);
}

void Session::enter(State state) {
    m_state = state;
    // Progress that was already on its way does not undo a stop.
    if (canStop() && m_stop.stop_requested())
        m_state = State::Stopping;
    emit changed();
}

} // namespace culprit
