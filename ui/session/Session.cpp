#include "ui/session/Session.h"

#include "core/autosave/Trust.h"
#include "core/store/Store.h"
#include "core/support/Compression.h"

namespace culprit {

void Session::start(const Request& request, const ToolchainSpec& toolchain) {
    clear();
    m_investigation.request = request;
    m_storePath = Store::defaultPath();
    launch(State::Searching, [this, request, toolchain, path = m_storePath](const std::stop_token& stop) {
        return conclusion(
            investigateAndSave(path, request, searchWith(setUp(toolchain, stop)), stop, observer()));
    });
}

void Session::open(const QString& storePath, std::optional<qint64> id) {
    clear();
    m_storePath = storePath;
    launch(State::Opening, [this, storePath, id](const std::stop_token&) {
        m_annotating.wait();
        Store store(storePath, Store::Access::Read);
        return [this, loaded = store.load(id ? *id : store.latest())] { adopt(loaded); };
    });
}

void Session::show(SavedInvestigation investigation) {
    clear();
    adopt(std::move(investigation));
}

void Session::clear() {
    m_jobs.cancel();
    m_investigation = {};
    m_storePath.clear();
    m_toolchain.reset();
    enter(State::Idle);
    emit annotationsChanged();
}

void Session::stop() {
    if (!canStop())
        return;
    m_jobs.stop();
    m_isStopping = true;
    enter(State::Stopping);
}

bool Session::canResume() const {
    return m_state == State::Finished && !m_storePath.isEmpty() && !snapshot().stockJob &&
           (snapshot().compilation || (snapshot().stopped && !m_investigation.input.isEmpty()));
}

void Session::ready(const ToolchainSpec& spec, bool trusted, const std::function<void()>& then) {
    if (m_state != State::Finished)
        return;
    attempt(State::Opening,
            [=, this, earlier = m_investigation, path = m_storePath](const std::stop_token& stop) {
                const Toolchain toolchain = setUp(spec, stop);
                if (!trusted)
                    requireHarmless(path, earlier, toolchain, stop);
                return [this, toolchain, then] {
                    m_toolchain = toolchain;
                    enter(State::Finished);
                    if (!m_isStopping)
                        then();
                };
            });
}

void Session::resume(const Extension& extension, const std::optional<ToolchainSpec>& spec) {
    if (!canResume())
        return;
    attempt(State::Searching, [=, this, earlier = m_investigation,
                               path = m_storePath](const std::stop_token& stop) {
        const Toolchain toolchain = setUp(spec ? *spec : toolchainOf(earlier.snapshot), stop);
        Extension checked = extension;
        if (!std::exchange(checked.trusted, true))
            requireHarmless(path, earlier, toolchain, stop);
        return conclusion(continueAndSave(path, earlier, checked, searchWith(toolchain), stop, observer()));
    });
}

void Session::annotate(const Annotation& annotation) {
    std::erase_if(m_investigation.annotations,
                  [&](const Annotation& old) { return old.hasSubjectOf(annotation); });
    if (!annotation.saysNothing())
        m_investigation.annotations.push_back(annotation);
    if (!m_storePath.isEmpty() && snapshot().id)
        m_annotating.run(
            [annotation, path = m_storePath, id = *snapshot().id](const std::stop_token&) {
                Store(path, Store::Access::Write).annotate(id, annotation);
                return nullptr;
            },
            std::bind_front(&Session::refused, this));
    emit annotationsChanged();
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

Toolchain Session::setUp(const ToolchainSpec& spec, const std::stop_token& stop) {
    const auto showProgress = [this](const BuildProgress& progress) {
        m_jobs.post([this, progress] {
            m_setUpProgress = progress;
            enter(State::SettingUp);
        });
    };
    return Toolchain::prepare(showProgress, stop, spec);
}

Toolchain Session::searchWith(const Toolchain& toolchain) {
    m_jobs.post([this, toolchain] {
        m_toolchain = toolchain;
        enter(State::Searching);
    });
    return toolchain;
}

SnapshotObserver Session::observer() {
    return [this](const std::shared_ptr<const Snapshot>& latest) {
        m_jobs.post([this, latest] {
            m_investigation.snapshot = *latest;
            enter(State::Searching);
        });
    };
}

JobQueue::Reply Session::conclusion(SavedInvestigation result) {
    return [this, result = std::move(result)]() mutable {
        // What the user has said meanwhile is newer than what the search began with.
        result.annotations = annotations();
        adopt(std::move(result));
    };
}

void Session::launch(State state, const JobQueue::Function& job) {
    m_isStopping = false;
    m_jobs.run(
        [this, job](const std::stop_token& stop) -> JobQueue::Reply {
            try {
                return job(stop);
            } catch (const Stopped&) {
                return [this] { enter(State::Finished); };
            } catch (const InputError& error) {
                return [this, message = error.message()] { fail(State::BadInput, message); };
            }
        },
        std::bind_front(&Session::fail, this, State::Broken));
    enter(state);
}

void Session::attempt(State state, const JobQueue::Function& job) {
    const auto giveUp = [this, before = snapshot()](void (Session::*signal)(const Message&),
                                                    const Message& message) {
        m_investigation.snapshot = before;
        enter(State::Finished);
        if (signal)
            emit(this->*signal)(message);
    };
    launch(state, [job, giveUp](const std::stop_token& stop) -> JobQueue::Reply {
        try {
            return job(stop);
        } catch (const Stopped&) {
            return std::bind_front(giveUp, nullptr, Message());
        } catch (const Untrusted& error) {
            return std::bind_front(giveUp, &Session::needsTrust, error.message());
        } catch (const std::exception& error) {
            return std::bind_front(giveUp, &Session::refused, messageOf(error));
        }
    });
}

void Session::fail(State state, const Message& message) {
    m_error = message;
    enter(state);
}

void Session::adopt(SavedInvestigation investigation) {
    m_investigation = std::move(investigation);
    enter(State::Finished);
    emit annotationsChanged();
}

void Session::enter(State state) {
    m_state = state;
    // Progress that was already on its way does not undo a stop.
    if (canStop() && m_isStopping)
        m_state = State::Stopping;
    emit changed();
}

} // namespace culprit
