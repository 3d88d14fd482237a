#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>

namespace culprit {

/// A connection to an SQLite file, for one thread. Every member throws InputError naming the file and the
/// cause.
class Database {
public:
    /// To read a file that does not exist is to read an empty one.
    enum class Access { Read, Write };

    Database(const QString& path, Access access);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const QString& path() const { return m_path; }

    /// Also if it was missing when it was opened to read, though another process may have made it since.
    [[nodiscard]] bool isEmptyFile() const;
    QSqlQuery query(const QString& statement, const QVariantList& values = {});
    /// Moves to the next row. Unlike `QSqlQuery::next`, it does not take an error for the end.
    bool next(QSqlQuery& rows);
    /// The first column of the first row; null without one.
    QVariant scalar(const QString& statement, const QVariantList& values = {});
    /// All of `work` or none, on one state of the file.
    void transaction(Access access, const std::function<void()>& work);

private:
    /// Takes the connection off Qt's global list once nothing uses it.
    struct ConnectionName {
        QString text;
        ~ConnectionName() { QSqlDatabase::removeDatabase(text); }
    };

    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    ConnectionName m_name;
    QSqlDatabase m_connection;
};

} // namespace culprit
