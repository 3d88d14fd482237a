#include "core/store/Format.h"

#include "core/json/SnapshotJson.h"
#include "core/store/Database.h"
#include "core/support/Compression.h"
#include "core/support/Error.h"
#include "core/support/Json.h"

#include <zlib.h>

namespace culprit {
namespace {

/// "CULP"
constexpr int applicationId = 0x43554C50;

constexpr std::array tableDefinitions{
    "investigations (id INTEGER PRIMARY KEY AUTOINCREMENT, saved INTEGER, writer TEXT, state TEXT, "
    "message TEXT, kind TEXT, pass TEXT, suspect TEXT, cause TEXT, filed_under TEXT, toolchain TEXT, "
    "request TEXT)",
    "parts (investigation INTEGER, name TEXT, data BLOB, PRIMARY KEY (investigation, name))",
    "runs (investigation INTEGER, first INTEGER, count INTEGER, data BLOB, PRIMARY KEY (investigation, "
    "first))",
    "sources (hash BLOB PRIMARY KEY, data BLOB)",
    "ranked_files (investigation INTEGER, path TEXT, hash BLOB, PRIMARY KEY (investigation, path))",
    "annotations (investigation INTEGER, path TEXT, function TEXT, line INTEGER, ruled_out INTEGER, "
    "text TEXT, PRIMARY KEY (investigation, path, function, line))"};

/// A length in four big-endian bytes, then a zlib stream. `qUncompress` would not hold it to that length.
QByteArray inflated(const QByteArray& stored) {
    constexpr qsizetype header = 4;
    uLongf size = stored.size() > header ? qFromBigEndian<quint32>(stored.data()) : 0;
    if (size == 0 || size > mostUnpackedBytes)
        return {};
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(stored.data() + header), stored.size() - header);
    return status == Z_OK ? bytes.first(static_cast<qsizetype>(size)) : QByteArray();
}

SavedInvestigation fromVersionOne(const QSqlQuery& row, const QString& path) {
    const qint64 id = row.value("id").toLongLong();
    const QJsonObject result = parseObject(inflated(row.value("result").toByteArray()));
    if (result.isEmpty())
        throw InputError(Message::tr("Investigation %1 in %2 is damaged.").arg(id, path));
    SavedInvestigation investigation{
        .request =
            {.inputPath = row.value("input").toString(),
             .arguments =
                 QJsonDocument::fromJson(row.value("arguments").toByteArray()).toVariant().toStringList()},
        .snapshot = snapshotFromJson(result)};
    investigation.snapshot.id = id;
    return investigation;
}

} // namespace

int checkedVersion(Database& database) {
    const QString& path = database.path();
    // SQLite would also take a file of one byte, or another program's without tables, for a new one.
    const bool hasTables = database.scalar("SELECT count(*) FROM sqlite_schema").toBool();
    if (!hasTables && database.isEmptyFile())
        return 0;
    if (database.scalar("PRAGMA application_id").toInt() != applicationId)
        throw InputError(Message::tr("%1 is not one of Culprit's databases.").arg(path));
    const int version = database.scalar("PRAGMA user_version").toInt();
    if (version > formatVersion)
        throw InputError(Message::tr("%1 was written by a newer Culprit.").arg(path));
    // Views, triggers and virtual tables are code, and a store has none.
    if (version < 1 ||
        database.scalar("SELECT count(*) FROM sqlite_schema WHERE rootpage IS NOT TRUE").toBool() ||
        database.scalar("PRAGMA quick_check(1)") != "ok")
        throw InputError(Message::tr("%1 is damaged.").arg(path));
    return version;
}

void upgrade(Database& database, int version, Tables tables,
             const std::function<void(const SavedInvestigation&, qint64)>& keep) {
    const bool inFile = tables == Tables::InFile;
    const bool movesRows = version == 1 && inFile;
    if (movesRows)
        database.query("ALTER TABLE investigations RENAME TO version_one");
    // A temporary table hides one of the same name in the file.
    if (version < 2) {
        for (const char* definition : tableDefinitions)
            database.query(QString(inFile ? "CREATE TABLE " : "CREATE TEMP TABLE ") + definition);
    } else if (!inFile) {
        database.query("CREATE TEMP TABLE investigations AS SELECT * FROM main.investigations");
    }
    if (version == 1)
        for (QSqlQuery rows =
                 database.query(inFile ? "SELECT * FROM version_one" : "SELECT * FROM main.investigations");
             database.next(rows);)
            keep(fromVersionOne(rows, database.path()), rows.value("finished").toLongLong());
    if (movesRows)
        database.query("DROP TABLE version_one");
    if (inFile) {
        database.query(QString("PRAGMA application_id = %1").arg(applicationId));
        database.query(QString("PRAGMA user_version = %1").arg(formatVersion));
    }
}

} // namespace culprit
