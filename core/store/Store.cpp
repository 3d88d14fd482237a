#include "core/store/Store.h"

#include "core/json/RequestJson.h"
#include "core/json/SnapshotJson.h"
#include "core/model/Conclusion.h"
#include "core/model/Excerpts.h"
#include "core/model/SameBug.h"
#include "core/store/Format.h"
#include "core/store/RunCoding.h"
#include "core/store/Writer.h"
#include "core/support/Compression.h"
#include "core/support/EnumNames.h"
#include "core/support/Files.h"
#include "core/support/Json.h"
#include "core/support/PlainText.h"
#include "core/support/ScratchFolder.h"

namespace culprit {
namespace {

constexpr qsizetype runsPerRow = 1000;

/// Qt binds a null string as NULL, which equals nothing.
QString notNull(const QString& text) {
    return text.isNull() ? QString("") : text;
}

Store::State stateOf(const QString& writer, const QString& state) {
    return isAlive(writer)      ? Store::State::Running
           : state == "running" ? Store::State::Interrupted
           : state == "stopped" ? Store::State::Stopped
                                : Store::State::Finished;
}

/// The column `kind`: the kind, and then a word for each thing that is unusual about the failure.
QString kindWords(const Failure& failure) {
    return toString(failure.kind) + (failure.stage == Stage::Optimizer ? "" : ' ' + toString(failure.stage)) +
           (failure.unconfirmed ? " unconfirmed" : "");
}

Snapshot snapshotIn(const QByteArray& part) {
    return snapshotFromJson(parseObject(unpack(part)));
}

/// A small file can hold many frames that each unpack to the most that one may.
void refuseIfHuge(const QByteArrayList& frames) {
    qsizetype total = 0;
    for (const QByteArray& frame : frames)
        total += unpackedSize(frame);
    if (total > mostUnpackedBytes)
        throw InputError(
            Message::tr("It unpacks to more than the limit of %1 MiB.").arg(mostUnpackedBytes >> 20));
}

[[noreturn]] void throwContinuedElsewhere(qint64 id) {
    throw Contested(Message::tr("Investigation %1 has been continued elsewhere. Open it again.").arg(id));
}

/// Makes what was last saved read as a search that was stopped there.
void concludeInterrupted(SavedInvestigation& investigation) {
    Snapshot& snapshot = investigation.snapshot;
    snapshot.stopped = true;
    conclude(snapshot, investigation.request.method);
    if (snapshot.ranking)
        snapshot.excerpts = sourceExcerpts(*snapshot.ranking, [&](const QString& path) {
            return unpack(investigation.sources.value(path));
        });
}

} // namespace

QString Store::defaultPath() {
    return dataFolder() + "/investigations.db";
}

Store::Store(const QString& path, Access access) : m_database(path, access) {
    m_database.transaction(access, [&] {
        const int version = checkedVersion(m_database);
        if (version == formatVersion)
            return;
        const Tables tables = access == Access::Write ? Tables::InFile : Tables::Temporary;
        upgrade(m_database, version, tables, [&](const SavedInvestigation& investigation, qint64 saved) {
            m_database.query("UPDATE investigations SET saved = ? WHERE id = ?",
                             {saved, insert(investigation, investigation.snapshot.id)});
        });
        if (version == 2)
            summarizeAgain();
    });
}

std::vector<Store::Entry> Store::entries() {
    std::vector<Entry> found;
    for (QSqlQuery rows = m_database.query("SELECT * FROM investigations ORDER BY id");
         m_database.next(rows);) {
        const auto text = [&](const char* column) { return rows.value(column).toString(); };
        const Request request = requestFromJson(parseObject(rows.value("request").toByteArray()));
        const QStringList kind = text("kind").split(' ');
        found.push_back(
            {.id = rows.value("id").toLongLong(),
             .saved = QDateTime::fromSecsSinceEpoch(rows.value("saved").toLongLong()),
             .input = request.inputName(),
             .message = messageFromJson(QJsonDocument::fromJson(rows.value("message").toByteArray())[0]),
             .state = stateOf(text("writer"), text("state")),
             .kind = kind.first(),
             .stage = enumNamed<Stage>(stageNames, kind.value(1)).value_or(Stage::Optimizer),
             .unconfirmed = kind.contains("unconfirmed"),
             .pass = text("pass"),
             .suspect = text("suspect"),
             .cause = text("cause"),
             .toolchain = text("toolchain"),
             .method = request.method,
             .seed = request.seed});
    }
    return found;
}

qint64 Store::latest() {
    const QVariant id = m_database.scalar("SELECT max(id) FROM investigations");
    if (id.isNull())
        throw InputError(Message::tr("There is no investigation in %1.").arg(m_database.path()));
    return id.toLongLong();
}

SavedInvestigation Store::load(qint64 id) {
    SavedInvestigation investigation;
    QMap<QString, QByteArray> parts;
    QList<QByteArray> runs;
    bool isRunning = false;
    // Only copying is done here, so that writers need not wait for the decoding.
    m_database.transaction(Access::Read, [&] {
        const auto each = [&](const char* statement, const auto& take) {
            for (QSqlQuery rows = m_database.query(statement, {id}); m_database.next(rows);)
                take(rows);
        };
        requireEntry(id);
        each("SELECT request, writer FROM investigations WHERE id = ?", [&](const QSqlQuery& row) {
            investigation.request = requestFromJson(parseObject(row.value(0).toByteArray()));
            isRunning = isAlive(row.value(1).toString());
        });
        each("SELECT name, data FROM parts WHERE investigation = ?",
             [&](const QSqlQuery& row) { parts[row.value(0).toString()] = row.value(1).toByteArray(); });
        each("SELECT data FROM runs WHERE investigation = ? ORDER BY first",
             [&](const QSqlQuery& row) { runs += row.value(0).toByteArray(); });
        each("SELECT path, data FROM ranked_files JOIN sources USING (hash) WHERE investigation = ?",
             [&](const QSqlQuery& row) {
                 investigation.sources[row.value(0).toString()] = row.value(1).toByteArray();
             });
        each("SELECT path, function, line, ruled_out, text FROM annotations WHERE investigation = ? ORDER BY "
             "rowid",
             [&](const QSqlQuery& row) {
                 investigation.annotations.push_back({row.value(0).toString(), row.value(1).toString(),
                                                      row.value(2).toInt(), row.value(3).toBool(),
                                                      row.value(4).toString()});
             });
    });

    Snapshot& snapshot = investigation.snapshot;
    try {
        refuseIfHuge(parts.values() + runs);
        investigation.input = unpack(parts.value("input"));
        snapshot = snapshotIn(parts.value("result"));
        if (parts.contains("basis") || !runs.isEmpty())
            snapshot.log.basis = std::make_shared<const RunBasis>(decodeBasis(unpack(parts.value("basis"))));
        for (const QByteArray& row : runs)
            snapshot.log.runs += decodeRuns(unpack(row), *snapshot.log.basis);
    } catch (const InputError& error) {
        throw InputError(
            Message::tr("Investigation %1 in %2 is damaged. %3").arg(id, m_database.path(), error.message()));
    }
    snapshot.id = id;
    if (snapshot.status == Status::Running && !isRunning)
        concludeInterrupted(investigation);
    return investigation;
}

std::optional<qint64> Store::find(const QString& cause) {
    const QVariant id =
        m_database.scalar("SELECT min(id) FROM investigations WHERE nullif(?, '') IN (cause, filed_under, "
                          "iif(filed_under IS NULL, NULL, toolchain || ': ' || cause))",
                          {cause});
    return id.isNull() ? std::nullopt : std::optional(id.toLongLong());
}

qint64 Store::add(const SavedInvestigation& investigation) {
    qint64 id = 0;
    m_database.transaction(Access::Write, [&] { id = insert(investigation); });
    return id;
}

qint64 Store::addUnlessKnown(const SavedInvestigation& investigation, const QString& cause) {
    std::optional<qint64> id;
    m_database.transaction(Access::Write, [&] {
        id = find(cause);
        if (!id)
            m_database.query("UPDATE investigations SET filed_under = ? WHERE id = ?",
                             {cause, id.emplace(insert(investigation))});
    });
    return *id;
}

void Store::annotate(qint64 id, const Annotation& annotation) {
    m_database.transaction(Access::Write, [&] {
        requireEntry(id);
        writeAnnotation(id, annotation);
    });
}

void Store::remove(qint64 id) {
    m_database.transaction(Access::Write, [&] {
        requireEntry(id);
        refuseIfRunning(id);
        erase(id);
    });
}

qint64 Store::claim(const SavedInvestigation& investigation) {
    qint64 id = investigation.snapshot.id.value_or(0);
    m_database.transaction(Access::Write, [&] {
        if (!hasEntry(id))
            id = insert(investigation);
        refuseIfRunning(id);
        if (savedRunCount(id) > investigation.snapshot.log.runs.size())
            throwContinuedElsewhere(id);
        m_database.query("UPDATE investigations SET writer = ? WHERE id = ?", {thisWriter(), id});
    });
    return id;
}

void Store::update(qint64 id, const Request& request, const Snapshot& snapshot,
                   const SourceFiles& newSources) {
    m_database.transaction(Access::Write, [&] {
        requireEntry(id);
        // A process in another container cannot see that this one is alive, and may have taken over.
        if (writerOf(id) != thisWriter())
            throwContinuedElsewhere(id);
        write(id, request, snapshot);
        if (!newSources.isEmpty())
            eraseSources(id);
        writeSources(id, newSources);
        if (snapshot.status != Status::Running)
            endClaim(id);
    });
}

void Store::endClaim(qint64 id) {
    m_database.query("UPDATE investigations SET writer = NULL WHERE id = ? AND writer = ?",
                     {id, thisWriter()});
}

void Store::discard(qint64 id) {
    m_database.transaction(Access::Write, [&] {
        erase(id);
        // Nobody was told this id, so the next entry may have it.
        m_database.query("UPDATE sqlite_sequence SET seq = seq - 1 WHERE seq = ?", {id});
    });
}

qint64 Store::insert(const SavedInvestigation& investigation, std::optional<qint64> wantedId) {
    const qint64 id =
        m_database.query("INSERT INTO investigations (id) VALUES (?)", {wantedId ? *wantedId : QVariant()})
            .lastInsertId()
            .toLongLong();
    writePart(id, "input", investigation.input);
    write(id, investigation.request, investigation.snapshot);
    writeSources(id, investigation.sources);
    for (const Annotation& annotation : investigation.annotations)
        writeAnnotation(id, annotation);
    return id;
}

void Store::writeSummary(qint64 id, const Snapshot& snapshot) {
    const auto& failure = snapshot.failure;
    m_database.query(
        "UPDATE investigations SET message = ?, kind = ?, pass = ?, suspect = ?, cause = ? WHERE id = ?",
        {QString::fromUtf8(compactJson(QJsonArray{toSavedJson(snapshot.message)})),
         failure ? kindWords(*failure) : QString(), failure ? failure->pass : QString(),
         snapshot.ranking ? snapshot.ranking->functions.front().function : QString(),
         failure ? bugKey(*failure) : QString(), id});
}

void Store::summarizeAgain() {
    for (QSqlQuery rows = m_database.query("SELECT investigation, data FROM parts WHERE name = 'result'");
         m_database.next(rows);) {
        Snapshot snapshot;
        try {
            snapshot = snapshotIn(rows.value(1).toByteArray());
        } catch (const InputError& error) {
            // One damaged entry must not keep the others from opening.
            snapshot.message = error.message();
        }
        writeSummary(rows.value(0).toLongLong(), snapshot);
    }
}

void Store::write(qint64 id, const Request& request, const Snapshot& snapshot) {
    m_database.query(
        "UPDATE investigations SET saved = ?, state = ?, toolchain = ?, request = ? WHERE id = ?",
        {QDateTime::currentSecsSinceEpoch(),
         snapshot.status == Status::Running ? "running"
         : snapshot.stopped                 ? "stopped"
                                            : "finished",
         snapshot.toolchain, QString::fromUtf8(compactJson(toJson(request))), id});
    writeSummary(id, snapshot);
    writePart(id, "result", compactJson(toSavedJson(snapshot)));

    const RunLog& log = snapshot.log;
    const qsizetype saved = savedRunCount(id);
    if (saved == 0 && log.basis)
        writePart(id, "basis", encodeBasis(*log.basis));
    for (qsizetype first = saved; first < log.runs.size(); first += runsPerRow) {
        const qsizetype count = std::min(runsPerRow, log.runs.size() - first);
        m_database.query(
            "INSERT INTO runs VALUES (?, ?, ?, ?)",
            {id, first, count, pack(encodeRuns(std::span(log.runs.constData() + first, count)))});
    }
}

void Store::writePart(qint64 id, const QString& name, const QByteArray& bytes) {
    m_database.query("REPLACE INTO parts VALUES (?, ?, ?)", {id, name, pack(bytes)});
}

void Store::writeSources(qint64 id, const SourceFiles& sources) {
    for (const auto& [path, packed] : sources.asKeyValueRange()) {
        const QByteArray hash = QCryptographicHash::hash(packed, QCryptographicHash::Blake2b_160);
        m_database.query("INSERT OR IGNORE INTO sources VALUES (?, ?)", {hash, packed});
        m_database.query("INSERT OR IGNORE INTO ranked_files VALUES (?, ?, ?)", {id, path, hash});
    }
}

void Store::writeAnnotation(qint64 id, const Annotation& annotation) {
    const QVariantList subject{id, notNull(annotation.path), notNull(annotation.function), annotation.line};
    if (annotation.saysNothing())
        m_database.query("DELETE FROM annotations WHERE (investigation, path, function, line) = (?, ?, ?, ?)",
                         subject);
    else
        m_database.query("REPLACE INTO annotations VALUES (?, ?, ?, ?, ?, ?)",
                         subject + QVariantList{annotation.ruledOut, annotation.text});
}

void Store::erase(qint64 id) {
    m_database.query("DELETE FROM investigations WHERE id = ?", {id});
    eraseSources(id);
    for (const char* table : {"parts", "runs", "annotations"})
        m_database.query(QString("DELETE FROM %1 WHERE investigation = ?").arg(table), {id});
}

void Store::eraseSources(qint64 id) {
    m_database.query(
        "DELETE FROM sources WHERE hash IN (SELECT hash FROM ranked_files WHERE investigation = ? "
        "EXCEPT SELECT hash FROM ranked_files WHERE investigation != ?)",
        {id, id});
    m_database.query("DELETE FROM ranked_files WHERE investigation = ?", {id});
}

bool Store::hasEntry(qint64 id) {
    return m_database.scalar("SELECT count(*) FROM investigations WHERE id = ?", {id}).toBool();
}

void Store::requireEntry(qint64 id) {
    if (!hasEntry(id))
        throw InputError(Message::tr("There is no investigation %1 in %2.").arg(id, m_database.path()));
}

QString Store::writerOf(qint64 id) {
    return m_database.scalar("SELECT writer FROM investigations WHERE id = ?", {id}).toString();
}

void Store::refuseIfRunning(qint64 id) {
    if (isAlive(writerOf(id)))
        throw Contested(Message::tr("Investigation %1 is still running.").arg(id));
}

qsizetype Store::savedRunCount(qint64 id) {
    return m_database
        .scalar("SELECT first + count FROM runs WHERE investigation = ? ORDER BY first DESC LIMIT 1", {id})
        .toLongLong();
}

QByteArray asStoreFile(const SavedInvestigation& investigation) {
    SavedInvestigation copy = investigation;
    // Folders say nothing to the receiver, and something about the sender.
    Request& request = copy.request;
    for (QString* path : {&request.inputPath, &request.title})
        *path = QFileInfo(*path).fileName();
    request.oracleScript = withoutHome(request.oracleScript);
    for (QString& argument : request.arguments)
        argument = withoutHome(argument);
    for (Message& note : copy.snapshot.notes)
        note = note.withTexts(withoutHome);
    if (auto& failure = copy.snapshot.failure)
        failure->log = withoutHome(failure->log);
    if (auto& job = copy.snapshot.stockJob)
        for (QString& argument : job->arguments)
            argument = withoutHome(argument);
    const ScratchFolder scratch;
    const QString path = scratch.filePath("copy");
    Store(path, Store::Access::Write).add(copy);
    return readFile(path);
}

} // namespace culprit
