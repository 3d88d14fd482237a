#include "core/support/Files.h"

#include "core/support/Error.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace culprit {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(QString("Cannot read %1: %2").arg(path, file.errorString()));
    return file.readAll();
}

QByteArray readInput(const QString& path) {
    constexpr qint64 maxMebibytes = 64;
    if (QFileInfo(path).size() > maxMebibytes << 20)
        throw InputError(
            QString("%1 is larger than the limit of %2 MiB.").arg(path, QString::number(maxMebibytes)));
    QByteArray content = readFile(path);
    if (content.trimmed().isEmpty())
        throw InputError(path + " is empty.");
    return content;
}

void writeFile(const QString& path, const QByteArray& content) {
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        throw ToolchainError(QString("Cannot write %1: %2").arg(path, file.errorString()));
}

QString privateFile(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" CULPRIT_PRIVATE_DIR "/" + name);
}

} // namespace culprit
