#pragma once

#include "core/investigation/Request.h"
#include "core/investigation/Snapshot.h"

#include <QDateTime>
#include <QJsonObject>
#include <QSqlDatabase>

class QSqlQuery;

namespace culprit {

/// The results of past investigations, in one SQLite file that several processes may use at once.
class Store {
public:
    struct Entry {
        qint64 id = 0;
        QDateTime finished;
        QString input;
        QString message;
    };

    /// In the user's data folder.
    static QString defaultPath();

    /// Creates the file if need be. Throws InputError, leaving it untouched, if it is damaged, is from a
    /// newer Culprit or belongs to another program.
    explicit Store(const QString& path);

    /// Returns the new entry's id.
    qint64 save(const Request& request, const Snapshot& result);
    /// Oldest first.
    std::vector<Entry> entries();
    /// As `culprit localize --json` printed it. Throws InputError if there is none.
    QJsonObject result(qint64 id);

private:
    /// Takes the connection off Qt's global list once nothing uses it.
    struct ConnectionName {
        QString text;
        ~ConnectionName() { QSqlDatabase::removeDatabase(text); }
    };

    QSqlQuery query(const QString& statement, const QVariantList& values = {});
    QVariant scalar(const QString& statement);

    ConnectionName m_name;
    QSqlDatabase m_database;
};

/// Saves the result if it has a failure. The result matters more than its record, so a store that cannot be
/// used only adds a note to it.
void saveOrNote(const QString& storePath, const Request& request, Snapshot& result);

} // namespace culprit
