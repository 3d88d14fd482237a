#include "core/store/Database.h"

#include "core/support/Error.h"

#include <QSqlError>

namespace culprit {
namespace {

constexpr auto noFile = ":memory:";

} // namespace

Database::Database(const QString& path, Access access)
    : m_path(path), m_name{QUuid::createUuid().toString()},
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_name.text)) {
    const QFileInfo file(path);
    if (file.exists() && !file.isFile())
        throw InputError(Message::tr("Cannot use %1: it is not a file.").arg(path));
    if (access == Access::Write)
        QDir().mkpath(file.absolutePath());
    // Not read-only even to read, since SQLite has to undo the half of a write that was killed.
    m_connection.setDatabaseName(access == Access::Write || file.exists() ? file.absoluteFilePath() : noFile);
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
    if (!m_connection.open())
        fail(m_connection.lastError());
    query("PRAGMA trusted_schema = OFF");
    query("PRAGMA temp_store = MEMORY");
}

bool Database::isEmptyFile() const {
    return m_connection.databaseName() == noFile || QFileInfo(m_path).size() == 0;
}

QSqlQuery Database::query(const QString& statement, const QVariantList& values) {
    QSqlQuery prepared(m_connection);
    prepared.setForwardOnly(true);
    const bool ready = prepared.prepare(statement);
    for (const QVariant& value : values)
        prepared.addBindValue(value);
    if (!ready || !prepared.exec())
        fail(prepared.lastError());
    return prepared;
}

bool Database::next(QSqlQuery& rows) {
    const bool hasRow = rows.next();
    if (rows.lastError().isValid())
        fail(rows.lastError());
    return hasRow;
}

QVariant Database::scalar(const QString& statement, const QVariantList& values) {
    QSqlQuery row = query(statement, values);
    return next(row) ? row.value(0) : QVariant();
}

void Database::transaction(Access access, const std::function<void()>& work) {
    // A reader that turns writer fails at once if there is another, whereas IMMEDIATE waits its turn.
    query(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    auto undo = qScopeGuard([&] { m_connection.rollback(); });
    work();
    query("COMMIT");
    undo.dismiss();
}

void Database::fail(const QSqlError& error) const {
    throw InputError(Message::tr("Cannot use %1: %2").arg(m_path, error.databaseText()));
}

} // namespace culprit
