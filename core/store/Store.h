#pragma once

#include "core/model/SavedInvestigation.h"
#include "core/store/Database.h"
#include "core/support/Error.h"

#include <QDateTime>

namespace culprit {

/// Somebody else is at work on the investigation.
class Contested : public InputError {
public:
    using InputError::InputError;
};

/// Investigations in one SQLite file, which several processes may use at once. Each thread needs a Store of
/// its own. Every member throws InputError naming the file and the cause.
class Store {
public:
    enum class State { Finished, Running, Stopped, Interrupted };

    struct Entry {
        qint64 id = 0;
        QDateTime saved;
        QString input;
        Message message;
        /// Interrupted if its process died. That one and a stopped one can be resumed.
        State state = State::Finished;
        /// As in the JSON, or empty if not known yet.
        QString kind;
        Stage stage = Stage::Optimizer;
        bool unconfirmed = false;
        QString pass;
        /// The leading function.
        QString suspect;
        /// See `bugKey`.
        QString cause;
        /// Empty for an entry from format 1, whose method and seed are unknown too.
        QString toolchain;
        Method method = Method::Auto;
        std::uint64_t seed = 0;
    };

    /// In the user's data folder.
    static QString defaultPath();
    /// Of a file that holds one investigation, to be sent to somebody.
    static constexpr auto fileSuffix = "culprit";

    /// Reading never changes or creates the file; writing creates it, or brings it up to today's format. A
    /// file that is damaged, is from a newer Culprit or belongs to another program is refused untouched.
    using Access = Database::Access;
    Store(const QString& path, Access access);

    /// Oldest first.
    std::vector<Entry> entries();
    qint64 latest();
    SavedInvestigation load(qint64 id);
    /// The oldest with this cause. A hunt's finding also answers to "TOOLCHAIN: CAUSE", whatever it was filed
    /// under.
    std::optional<qint64> find(const QString& cause);

    /// Returns the new entry's id.
    qint64 add(const SavedInvestigation& investigation);
    /// Files it under `cause`, unless an entry has that cause already. Returns the id of whichever has.
    qint64 addUnlessKnown(const SavedInvestigation& investigation, const QString& cause);
    /// Replaces what was said of the same subject.
    void annotate(qint64 id, const Annotation& annotation);
    /// Throws Contested while it is running.
    void remove(qint64 id);

    /// Marks the entry as running in this process, adding it if its snapshot has no id. Throws Contested if
    /// it is running already, or has gone on since it was loaded.
    qint64 claim(const SavedInvestigation& investigation);
    /// Saves the snapshot of a claimed entry, with the runs that are new. One that is not running ends the
    /// claim. Any sources replace the saved ones. Throws Contested if the claim was lost.
    void update(qint64 id, const Request& request, const Snapshot& snapshot, const SourceFiles& newSources);
    void endClaim(qint64 id);
    /// Takes back a claimed entry as if it had never been added.
    void discard(qint64 id);

private:
    qint64 insert(const SavedInvestigation& investigation, std::optional<qint64> wantedId = {});
    void write(qint64 id, const Request& request, const Snapshot& snapshot);
    void writeSummary(qint64 id, const Snapshot& snapshot);
    void summarizeAgain();
    void writePart(qint64 id, const QString& name, const QByteArray& bytes);
    void writeSources(qint64 id, const SourceFiles& sources);
    void writeAnnotation(qint64 id, const Annotation& annotation);
    void erase(qint64 id);
    void eraseSources(qint64 id);
    bool hasEntry(qint64 id);
    void requireEntry(qint64 id);
    QString writerOf(qint64 id);
    void refuseIfRunning(qint64 id);
    qsizetype savedRunCount(qint64 id);

    Database m_database;
};

/// The bytes of a store that holds only this investigation.
QByteArray asStoreFile(const SavedInvestigation& investigation);

} // namespace culprit
