#include "core/hunt/HuntFolder.h"

#include "core/support/Compression.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Json.h"

#include <QDateTime>
#include <QTemporaryDir>

namespace culprit {
namespace {

constexpr int version = 2;
constexpr auto recordName = "hunt.json";
constexpr auto queueName = "queue.zst";

/// Only the latest of these folders keep their queues. Findings stay.
QString newDefaultFolder() {
    constexpr qsizetype keptQueues = 4;
    const QDir hunts(dataFolder() + "/hunts");
    hunts.mkpath(".");
    for (const QString& old : hunts.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time).mid(keptQueues))
        QFile::remove(QDir(hunts.filePath(old)).filePath(queueName));
    QTemporaryDir folder(
        hunts.filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm") + "-XXXXXX"));
    if (!folder.isValid())
        throw InputError(
            Message::tr("Cannot create a folder in %1: %2").arg(hunts.path(), folder.errorString()));
    folder.setAutoRemove(false);
    return folder.path();
}

QString folderFor(const HuntRequest& request) {
    if (request.folder.isEmpty())
        return newDefaultFolder();
    const QString path = QDir(request.folder).absolutePath();
    return request.shards == 1 ? path
                               : path + QString("/shard-%1-of-%2").arg(request.shard).arg(request.shards);
}

} // namespace

HuntFolder::HuntFolder(const HuntRequest& request, const QString& toolchain)
    : m_folder(folderFor(request)), m_lock(m_folder.filePath("hunt.lock")), m_toolchain(toolchain),
      m_method(nameIn(huntMethodNames, request.method)) {
    if (!m_folder.mkpath(path()))
        throw InputError(Message::tr("Cannot create the folder %1.").arg(path()));

    if (!m_lock.tryLock())
        throw InputError(m_lock.error() == QLockFile::LockFailedError
                             ? Message::tr("Another hunt is using %1.").arg(path())
                             : Message::tr("Cannot write to %1.").arg(path()));
    const QString file = m_folder.filePath(recordName);
    if (!QFile::exists(file))
        return;
    m_record = parseObject(readFile(file));
    if (m_record["version"].toInt() > version)
        throw InputError(Message::tr("%1 is from a newer Culprit.").arg(file));
    if (m_record["version"].toInt() < 1)
        throw InputError(Message::tr("%1 is damaged, or is not the record of a hunt.").arg(file));
    // Version 1 has both as the third and the seventh word of a phrase.
    const QStringList words = m_record.take("subject").toString().split(' ');
    const QString savedToolchain = m_record.value("toolchain").toString(words.value(2));
    const QString savedMethod = m_record.value("method").toString(words.value(6));
    if (savedToolchain != m_toolchain || savedMethod != m_method)
        throw InputError(Message::tr("%1 holds a hunt with the toolchain %2 and the method %3, and cannot go "
                                     "on with the toolchain %4 and the method %5.")
                             .arg(path(), savedToolchain, savedMethod, m_toolchain, m_method));
}

void HuntFolder::saveRecord(QJsonObject record) const {
    record["version"] = version;
    record["toolchain"] = m_toolchain;
    record["method"] = m_method;
    writeFile(m_folder.filePath(recordName), QJsonDocument(record).toJson());
}

QJsonObject HuntFolder::savedQueue() const {
    const QString file = m_folder.filePath(queueName);
    return QFile::exists(file) ? parseObject(unpack(readFile(file))) : QJsonObject();
}

void HuntFolder::saveQueue(const QJsonObject& queue) const {
    writeFile(m_folder.filePath(queueName), pack(compactJson(queue)));
}

QString HuntFolder::saveReproducer(std::size_t number, const QByteArray& ir) const {
    const QString file = m_folder.filePath(QString("finding-%1.ll").arg(number));
    writeFile(file, ir);
    return file;
}

} // namespace culprit
