#include "core/store/Store.h"

#include "core/investigation/SnapshotJson.h"
#include "core/support/Error.h"

#include <QSqlError>
#include <QSqlQuery>

namespace culprit {
namespace {

constexpr int formatVersion = 1;
/// "CULP"
constexpr int applicationId = 0x43554C50;

} // namespace

QString Store::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/culprit/investigations.db";
}

Store::Store(const QString& path)
    : m_name{QUuid::createUuid().toString()}, m_database(QSqlDatabase::addDatabase("QSQLITE", m_name.text)) {
    const QFileInfo file(path);
    QDir().mkpath(file.absolutePath());
    m_database.setDatabaseName(file.absoluteFilePath());
    if (!m_database.open())
        throw InputError(QString("Cannot open %1: %2").arg(path, m_database.lastError().databaseText()));

    if (scalar("PRAGMA quick_check(1)") != "ok")
        throw InputError(path + " is damaged.");
    // SQLite would also take a file of one byte, or another program's without tables, for a new one.
    if (QFileInfo(path).size() == 0) {
        query("BEGIN IMMEDIATE");
        query("CREATE TABLE IF NOT EXISTS investigations (id INTEGER PRIMARY KEY, finished INTEGER NOT NULL, "
              "input TEXT NOT NULL, arguments TEXT NOT NULL, message TEXT NOT NULL, result BLOB NOT NULL)");
        query(QString("PRAGMA application_id = %1").arg(applicationId));
        query(QString("PRAGMA user_version = %1").arg(formatVersion));
        query("COMMIT");
    }
    if (scalar("PRAGMA application_id").toInt() != applicationId)
        throw InputError(path + " is not one of Culprit's databases.");
    if (scalar("PRAGMA user_version").toInt() > formatVersion)
        throw InputError(path + " was written by a newer Culprit.");
}

qint64 Store::save(const Request& request, const Snapshot& result) {
    const auto compact = [](const auto& json) { return QJsonDocument(json).toJson(QJsonDocument::Compact); };
    return query("INSERT INTO investigations (finished, input, arguments, message, result) VALUES (?, ?, ?, "
                 "?, ?)",
                 {QDateTime::currentSecsSinceEpoch(), QFileInfo(request.inputPath).absoluteFilePath(),
                  QString::fromUtf8(compact(QJsonArray::fromStringList(request.arguments))), result.message,
                  qCompress(compact(toJson(result)))})
        .lastInsertId()
        .toLongLong();
}

std::vector<Store::Entry> Store::entries() {
    std::vector<Entry> found;
    for (QSqlQuery rows = query("SELECT id, finished, input, message FROM investigations ORDER BY id");
         rows.next();)
        found.push_back({rows.value(0).toLongLong(),
                         QDateTime::fromSecsSinceEpoch(rows.value(1).toLongLong()), rows.value(2).toString(),
                         rows.value(3).toString()});
    return found;
}

QJsonObject Store::result(qint64 id) {
    QSqlQuery row = query("SELECT result FROM investigations WHERE id = ?", {id});
    if (!row.next())
        throw InputError(
            QString("There is no investigation %1 in %2.").arg(id).arg(m_database.databaseName()));
    const QJsonObject json = QJsonDocument::fromJson(qUncompress(row.value(0).toByteArray())).object();
    if (json.isEmpty())
        throw InputError(
            QString("Investigation %1 in %2 is damaged.").arg(id).arg(m_database.databaseName()));
    return json;
}

QSqlQuery Store::query(const QString& statement, const QVariantList& values) {
    QSqlQuery prepared(m_database);
    const bool ready = prepared.prepare(statement);
    for (const QVariant& value : values)
        prepared.addBindValue(value);
    if (!ready || !prepared.exec())
        throw InputError(
            QString("Cannot use %1: %2").arg(m_database.databaseName(), prepared.lastError().databaseText()));
    return prepared;
}

QVariant Store::scalar(const QString& statement) {
    QSqlQuery row = query(statement);
    return row.next() ? row.value(0) : QVariant();
}

void saveOrNote(const QString& storePath, const Request& request, Snapshot& result) {
    try {
        if (result.failure)
            Store(storePath).save(request, result);
    } catch (const InputError& error) {
        result.notes += "This investigation was not saved. " + error.message();
    }
}

} // namespace culprit
