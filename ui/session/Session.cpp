#include "ui/session/Session.h"

#include "core/store/Store.h"
#include "core/store/Trust.h"
#include "core/support/Compression.h"

#include <QThread>

namespace culprit {

/// One request's work. It touches the session only through calls queued to the session's thread.
class Session::Job : public QThread {
public:
    Job(Session& session, std::function<void(Job&)> work)
        : QThread(&session), m_session(session), m_work(std::move(work)), m_stop(session.m_stop) {}

    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }

    /// Every time, because the cache may have been cleared since the last search.
    Toolchain setUp(const ToolchainSpec& spec) {
        const auto observer = [this](const BuildProgress& progress) {
            post([progress](Session& session) {
                session.m_setUpProgress = progress;
                session.enter(State::SettingUp);
            });
        };
        return Toolchain::prepare(observer, stopToken(), spec);
    }

    Toolchain searchWith(const Toolchain& toolchain) {
        post([toolchain](Session& session) {
            session.m_toolchain = toolchain;
            session.enter(State::Searching);
        });
        return toolchain;
    }

    SnapshotObserver observer() {
        return [this](const std::shared_ptr<const Snapshot>& snapshot) {
            post([snapshot](Session& session) {
                session.m_investigation.snapshot = *snapshot;
                session.enter(State::Searching);
            });
        };
    }

    /// What the user has said meanwhile is newer than what the search began with.
    void finishSearch(SavedInvestigation result) {
        post([result = std::move(result)](Session& session) mutable {
            result.annotations = session.annotations();
            session.adopt(std::move(result));
        });
    }

    void post(std::function<void(Session&)> change) {
        QMetaObject::invokeMethod(&m_session,
                                  [&session = m_session, stop = m_stop, change = std::move(change)] {
                                      if (stop == session.m_stop)
                                          change(session);
                                  });
    }

private:
    void run() override {
        try {
            m_work(*this);
        } catch (const Stopped&) {
            post([](Session& session) { session.enter(State::Finished); });
        } catch (const InputError& error) {
            fail(error.message(), State::BadInput);
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()), State::Broken);
        }
    }

    void fail(const QString& message, State state) {
        post([message, state](Session& session) {
            session.m_error = message;
            session.enter(state);
        });
    }

    Session& m_session;
    std::function<void(Job&)> m_work;
    std::stop_source m_stop;
};

Session::Session() {
    m_annotating.setMaxThreadCount(1);
}

Session::~Session() {
    m_stop.request_stop();
    for (QThread* job : findChildren<QThread*>())
        job->wait();
    m_annotating.waitForDone();
}

void Session::start(const Request& request, const ToolchainSpec& toolchain) {
    clear();
    m_investigation.request = request;
    m_storePath = Store::defaultPath();
    launch(State::Searching, [request, toolchain, path = m_storePath](Job& job) {
        job.finishSearch(investigateAndSave(path, request, job.searchWith(job.setUp(toolchain)),
                                            job.stopToken(), job.observer()));
    });
}

void Session::open(const QString& storePath, std::optional<qint64> id) {
    clear();
    m_storePath = storePath;
    launch(State::Opening, [this, storePath, id](Job& job) {
        m_annotating.waitForDone();
        Store store(storePath, Store::Access::Read);
        job.post([loaded = store.load(id ? *id : store.latest())](Session& session) mutable {
            session.adopt(std::move(loaded));
        });
    });
}

void Session::show(const SavedInvestigation& investigation) {
    SavedInvestigation copy = investigation;
    clear();
    adopt(std::move(copy));
}

void Session::clear() {
    std::exchange(m_stop, {}).request_stop();
    m_investigation = {};
    m_storePath.clear();
    m_toolchain.reset();
    enter(State::Idle);
    emit annotationsChanged();
}

void Session::stop() {
    if (!canStop())
        return;
    m_stop.request_stop();
    enter(State::Stopping);
}

bool Session::canResume() const {
    return m_state == State::Finished && !m_storePath.isEmpty() &&
           (snapshot().compilation || (snapshot().stopped && !m_investigation.input.isEmpty()));
}

void Session::ready(const ToolchainSpec& spec, bool trusted, const std::function<void()>& then) {
    if (m_state != State::Finished)
        return;
    attempt(State::Opening, [=, investigation = m_investigation, path = m_storePath](Job& job) {
        const Toolchain toolchain = job.setUp(spec);
        if (!trusted)
            requireHarmless(path, investigation, toolchain, job.stopToken());
        job.post([toolchain, then](Session& session) {
            session.m_toolchain = toolchain;
            session.enter(State::Finished);
            if (!session.m_stop.stop_requested())
                then();
        });
    });
}

void Session::resume(const Extension& extension, const std::optional<ToolchainSpec>& spec) {
    if (!canResume())
        return;
    attempt(State::Searching, [extension, spec, earlier = m_investigation, path = m_storePath](Job& job) {
        const Toolchain toolchain = job.setUp(spec ? *spec : toolchainOf(earlier.snapshot));
        Extension cleared = extension;
        if (!std::exchange(cleared.trusted, true))
            requireHarmless(path, earlier, toolchain, job.stopToken());
        job.finishSearch(continueAndSave(path, earlier, cleared, job.searchWith(toolchain), job.stopToken(),
                                         job.observer()));
    });
}

void Session::annotate(const Annotation& annotation) {
    std::erase_if(m_investigation.annotations,
                  [&](const Annotation& old) { return old.hasSubjectOf(annotation); });
    if (!annotation.saysNothing())
        m_investigation.annotations.push_back(annotation);
    saveAnnotation(annotation);
    emit annotationsChanged();
}

void Session::saveAnnotation(const Annotation& annotation) {
    if (m_storePath.isEmpty() || !snapshot().id)
        return;
    m_annotating.start([this, annotation, path = m_storePath, id = *snapshot().id] {
        try {
            Store(path, Store::Access::Write).annotate(id, annotation);
        } catch (const InputError& error) {
            QMetaObject::invokeMethod(this, [this, reason = error.message()] { emit refused(reason); });
        }
    });
}

QString Session::sourceText(const QString& path) const {
    if (m_investigation.sources.contains(path))
        return QString::fromUtf8(unpack(m_investigation.sources[path]));
    if (m_toolchain && m_toolchain->buildKey() == snapshot().toolchainBuild)
        return QString::fromUtf8(m_toolchain->sourceText(path));
    QStringList lines;
    for (const Excerpt& excerpt : snapshot().excerpts) {
        if (excerpt.path != path)
            continue;
        const QStringList known = excerpt.text.split('\n');
        lines.resize(std::max(lines.size(), excerpt.firstLine - 1 + known.size()));
        std::ranges::copy(known, lines.begin() + excerpt.firstLine - 1);
    }
    return lines.join('\n');
}

QString Session::sourceFile(const QString& path) const {
    try {
        const QString file = m_toolchain ? m_toolchain->sourceFile(path)
                                         : ToolchainCache::locate(toolchainOf(snapshot())).sourceFile(path);
        return QFile::exists(file) ? file : QString();
    } catch (const Error&) {
        return {};
    }
}

void Session::launch(State state, std::function<void(Job&)> work) {
    auto* job = new Job(*this, std::move(work));
    connect(job, &QThread::finished, job, &QObject::deleteLater);
    job->start();
    enter(state);
}

void Session::attempt(State state, const std::function<void(Job&)>& work) {
    m_stop = {};
    launch(state, [work, before = snapshot()](Job& job) {
        const auto giveUp = [&](void (Session::*signal)(const QString&), const QString& message) {
            job.post([before, signal, message](Session& session) {
                session.m_investigation.snapshot = before;
                session.enter(State::Finished);
                if (signal)
                    emit(session.*signal)(message);
            });
        };
        try {
            work(job);
        } catch (const Stopped&) {
            giveUp(nullptr, {});
        } catch (const Untrusted& error) {
            giveUp(&Session::needsTrust, error.message());
        } catch (const std::exception& error) {
            giveUp(&Session::refused, QString::fromUtf8(error.what()));
        }
    });
}

void Session::adopt(SavedInvestigation investigation) {
    m_investigation = std::move(investigation);
    enter(State::Finished);
    emit annotationsChanged();
}

void Session::enter(State state) {
    m_state = state;
    // Progress that was already on its way does not undo a stop.
    if (canStop() && m_stop.stop_requested())
        m_state = State::Stopping;
    emit changed();
}

} // namespace culprit
