#include "core/support/Files.h"

#include "core/support/Limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStandardPaths>

namespace culprit {
namespace {

[[noreturn]] void refuse(const Message& name, const QFile& file) {
    throw InputError(Message::tr("Cannot read %1: %2").arg(name, file.errorString()));
}

/// A pipe or a device has no size to ask for, and may never end.
QByteArray readWithinLimit(QFile& file, const Message& name) {
    constexpr qsizetype limit = limits::inputMebibytes * limits::mebibyte;
    QByteArray content;
    for (qsizetype before = -1; content.size() > before; content += file.read(limits::mebibyte)) {
        before = content.size();
        if (std::max<qint64>(before, file.isSequential() ? 0 : file.size()) > limit)
            throw InputError(
                Message::tr("%1 is larger than the limit of %2 MiB.").arg(name, limits::inputMebibytes));
    }
    if (file.error() != QFile::NoError)
        refuse(name, file);
    if (QByteArrayView(content).trimmed().isEmpty())
        throw InputError(Message::tr("%1 is empty.").arg(name));
    return content;
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refuse(Message::verbatim(path), file);
    return file.readAll();
}

QByteArray readInput(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refuse(Message::verbatim(path), file);
    return readWithinLimit(file, Message::verbatim(path));
}

QByteArray readStandardInput() {
    QFile file;
    std::ignore = file.open(stdin, QIODevice::ReadOnly);
    return readWithinLimit(file, Message::tr("Standard input"));
}

void writeFile(const QString& path, const QByteArray& content) {
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    // `commit` overlooks a failure to write what was buffered, and would put an empty file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() ||
        !file.commit())
        throw ToolchainError(Message::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

void writeIfChanged(const QString& path, const QByteArray& content) {
    if (!QFile::exists(path) || readFile(path) != content)
        writeFile(path, content);
}

QStringList filesUnder(const QString& folder, const QStringList& patterns) {
    QStringList files;
    for (QDirIterator walk(folder, patterns, QDir::Files,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         walk.hasNext();)
        files += walk.next().sliced(folder.size() + (folder.endsWith('/') ? 0 : 1));
    files.sort();
    return files;
}

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/culprit";
}

QString privateFile(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" CULPRIT_PRIVATE_DIR "/" + name);
}

} // namespace culprit
