#include "core/triage/Triage.h"

#include "core/autosave/InvestigateAndSave.h"
#include "core/report/Report.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/Json.h"
#include "core/triage/SetAside.h"

namespace culprit {
namespace {

using State = QueuedFile::State;

class Queue {
public:
    Queue(Triage triage, const QString& storePath, const Request& settings, const Toolchain& toolchain,
          const std::stop_token& stop)
        : m_triage(std::move(triage)), m_storePath(storePath), m_settings(settings), m_toolchain(toolchain),
          m_stop(stop), m_store(storePath, Store::Access::Write), m_entries(m_store.entries()),
          m_setAside(m_triage.folder, toolchain) {}

    Triage run(const std::function<void(const Triage&)>& observer) {
        for (QueuedFile& file : m_triage.files)
            attempt(file, &Queue::recall);
        const qsizetype doneBefore = doneCount();
        QElapsedTimer clock;
        clock.start();
        for (QueuedFile& file : m_triage.files) {
            if (file.isDone() || m_stop.stop_requested())
                continue;
            file.state = State::Running;
            if (observer) {
                group();
                estimate(file, doneBefore, clock.elapsed());
                observer(m_triage);
            }
            attempt(file, &Queue::investigate);
        }
        if (m_triage.count(State::Waiting) == 0)
            m_setAside.clear();
        group();
        return m_triage;
    }

private:
    /// Whatever goes wrong with one file is that file's outcome.
    void attempt(QueuedFile& file, void (Queue::*step)(QueuedFile&, const QByteArray&)) {
        QByteArray content;
        try {
            throwIfStopped(m_stop);
            content = readInput(pathOf(file));
            (this->*step)(file, content);
        } catch (const Stopped&) {
            file.state = State::Waiting;
        } catch (const Error& error) {
            file.state = State::Unusable;
            file.reason = error.message();
        }
        if (!file.reason.isEmpty() && !file.reused)
            m_setAside.add(file, content);
    }

    void recall(QueuedFile& file, const QByteArray& content) {
        // Bare code would be compiled without the checks that a stranger's report gets.
        if (!isReport(requestFor(file)))
            throw InputError(Message::tr("This is code without a command, and not a report."));
        if (const auto earlier = earlierOf(file, content, {Store::State::Finished})) {
            adopt(file, earlier->snapshot);
            file.reused = true;
        } else {
            m_setAside.recall(file, content);
        }
    }

    void investigate(QueuedFile& file, const QByteArray& content) {
        const Snapshot result = resumeOrBegin(file, content).snapshot;
        m_entries = m_store.entries();
        if (result.stopped)
            throw Stopped();
        if (result.failure) {
            adopt(file, result);
            return;
        }
        file.state = result.status == Status::NotReproduced    ? State::NotReproduced
                     : result.status == Status::ProgramAtFault ? State::ProgramAtFault
                                                               : State::Undecided;
        file.reason = result.message;
    }

    SavedInvestigation resumeOrBegin(const QueuedFile& file, const QByteArray& content) {
        const auto begin = [&] {
            return investigateAndSave(m_storePath, requestFor(file), m_toolchain, m_stop);
        };
        if (const auto earlier = earlierOf(file, content, {Store::State::Stopped, Store::State::Interrupted}))
            try {
                return continueAndSave(m_storePath, *earlier, {.jobs = m_settings.jobs}, m_toolchain, m_stop);
            } catch (const InputError&) {
                // Such as one that another process has just taken up. A new investigation will do.
                return begin();
            } catch (const NoLongerFails&) {
                return begin();
            }
        return begin();
    }

    /// The latest investigation of this file as it is now, on this toolchain.
    std::optional<SavedInvestigation> earlierOf(const QueuedFile& file, const QByteArray& content,
                                                const QList<Store::State>& states) {
        const QString path = pathOf(file);
        for (const Store::Entry& entry : m_entries | std::views::reverse) {
            if (entry.input != path || entry.toolchain != m_toolchain.spec().name ||
                !states.contains(entry.state))
                continue;
            try {
                if (SavedInvestigation saved = m_store.load(entry.id); saved.input == content)
                    return saved;
            } catch (const InputError&) {
                continue;
            }
        }
        return std::nullopt;
    }

    void adopt(QueuedFile& file, const Snapshot& result) {
        const auto entry = std::ranges::find(m_entries, result.id.value_or(-1), &Store::Entry::id);
        if (entry == m_entries.end())
            throw InputError(
                Message::sentences({Message::tr("Its investigation was not saved."), result.storeFault}));
        file.state = State::Investigated;
        file.entry = *entry;
    }

    void group() {
        std::vector<DuplicateGroup>& groups = m_triage.groups;
        groups.clear();
        QHash<QString, std::size_t> byCause;
        QSet<QString> ownInputs;
        for (const QueuedFile& file : m_triage.files) {
            ownInputs += pathOf(file);
            if (file.state != State::Investigated)
                continue;
            // Without a cause, nothing says that two are alike.
            if (file.entry.cause.isEmpty() || !byCause.contains(file.entry.cause)) {
                byCause[file.entry.cause] = groups.size();
                groups.emplace_back();
            }
            groups[byCause[file.entry.cause]].files.push_back(file);
        }
        for (const Store::Entry& entry : m_entries) {
            if (entry.cause.isEmpty() || !byCause.contains(entry.cause) || ownInputs.contains(entry.input))
                continue;
            DuplicateGroup& group = groups[byCause[entry.cause]];
            if (!group.older && std::ranges::all_of(group.files, [&](const QueuedFile& file) {
                    return entry.id < file.entry.id;
                }))
                group.older = entry;
        }
        std::ranges::sort(groups, {}, [](const DuplicateGroup& group) {
            return std::pair(-std::ssize(group.files), group.files.front().name);
        });
    }

    void estimate(const QueuedFile& running, qsizetype doneBefore, qint64 milliseconds) {
        const qsizetype done = doneCount();
        const qsizetype all = std::ssize(m_triage.files);
        m_triage.progress = {Message::verbatim(running.name),
                             static_cast<double>(done) / static_cast<double>(all)};
        if (done > doneBefore)
            m_triage.progress.secondsLeft =
                static_cast<int>(milliseconds * (all - done) / (done - doneBefore) / 1000);
    }

    [[nodiscard]] qsizetype doneCount() const {
        return std::ranges::count_if(m_triage.files, &QueuedFile::isDone);
    }
    [[nodiscard]] QString pathOf(const QueuedFile& file) const { return m_triage.folder + '/' + file.name; }

    [[nodiscard]] Request requestFor(const QueuedFile& file) const {
        Request request = m_settings;
        request.inputPath = pathOf(file);
        return request;
    }

    Triage m_triage;
    const QString& m_storePath;
    const Request& m_settings;
    const Toolchain& m_toolchain;
    const std::stop_token& m_stop;
    Store m_store;
    std::vector<Store::Entry> m_entries;
    SetAside m_setAside;
};

QJsonObject fileJson(const QueuedFile& file) {
    QJsonObject json{
        {"name", file.name}, {"state", nameIn(queueStateNames, file.state)}, {"reused", file.reused}};
    if (file.state == State::Investigated) {
        json["id"] = file.entry.id;
        json["unconfirmed"] = file.entry.unconfirmed;
        json["suspect"] = file.entry.suspect;
        json["message"] = file.entry.message.english();
    } else if (file.isDone()) {
        json["reason"] = file.reason.english();
    }
    return json;
}

QJsonObject groupJson(const DuplicateGroup& group) {
    const Store::Entry& entry = group.files.front().entry;
    QJsonObject json{{"cause", entry.cause},
                     {"kind", entry.kind},
                     {"stage", toString(entry.stage)},
                     {"unconfirmed", entry.unconfirmed},
                     {"pass", entry.pass},
                     {"files", arrayOf(group.files, std::mem_fn(&QueuedFile::name))}};
    if (group.older)
        json["older"] = QJsonObject{{"id", group.older->id}, {"input", group.older->input}};
    return json;
}

} // namespace

qsizetype Triage::count(QueuedFile::State state) const {
    return std::ranges::count(files, state, &QueuedFile::state);
}

qsizetype Triage::unconfirmedCount() const {
    return std::ranges::count(files, true, [](const QueuedFile& file) { return file.entry.unconfirmed; });
}

Triage listReports(const QString& folder) {
    if (!QFileInfo(folder).isDir())
        throw InputError(Message::tr("%1 is not a folder.").arg(folder));
    Triage triage{.folder = QFileInfo(folder).canonicalFilePath()};
    for (const QString& name : filesUnder(triage.folder))
        triage.files.push_back({name});
    if (triage.files.empty())
        throw InputError(Message::tr("%1 has no files that can be read.").arg(folder));
    return triage;
}

Triage workThrough(Triage triage, const QString& storePath, const Request& settings,
                   const Toolchain& toolchain, const std::stop_token& stop,
                   const std::function<void(const Triage&)>& observer) {
    return Queue(std::move(triage), storePath, settings, toolchain, stop).run(observer);
}

QJsonObject toJson(const Triage& triage) {
    return {{"folder", triage.folder},
            {"stopped", triage.count(State::Waiting) > 0},
            {"files", arrayOf(triage.files, fileJson)},
            {"groups", arrayOf(triage.groups, groupJson)}};
}

} // namespace culprit
