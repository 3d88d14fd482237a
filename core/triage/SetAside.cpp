#include "core/triage/SetAside.h"

#include "core/support/Error.h"
#include "core/support/Key.h"

#include <QDir>
#include <QJsonDocument>

namespace culprit {

SetAside::SetAside(const QString& folder, const Toolchain& toolchain)
    : m_folder(dataFolder() + "/queues/" + keyOf((folder + '\n' + toolchain.runner()).toUtf8())) {}

void SetAside::recall(QueuedFile& file, const QByteArray& content) const {
    QFile record(recordOf(file, content));
    if (!record.open(QIODevice::ReadOnly))
        return;
    const QJsonObject json = QJsonDocument::fromJson(record.readAll()).object();
    if (json.isEmpty())
        return;
    file.state = json["usable"].toBool() ? QueuedFile::State::NotReproduced : QueuedFile::State::Unusable;
    file.reason = json["reason"].toString();
    file.reused = true;
}

void SetAside::add(const QueuedFile& file, const QByteArray& content) const {
    const QJsonObject json{{"usable", file.state != QueuedFile::State::Unusable}, {"reason", file.reason}};
    try {
        writeFile(recordOf(file, content), QJsonDocument(json).toJson());
    } catch (const ToolchainError&) {
        return;
    }
}

void SetAside::clear() const {
    QDir(m_folder).removeRecursively();
}

QString SetAside::recordOf(const QueuedFile& file, const QByteArray& content) const {
    return m_folder + '/' + keyOf(file.name.toUtf8() + '\0' + content) + ".json";
}

} // namespace culprit
