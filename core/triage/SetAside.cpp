#include "core/triage/SetAside.h"

#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/Json.h"
#include "core/support/Key.h"
#include "core/support/MessageJson.h"

#include <QDir>

namespace culprit {

SetAside::SetAside(const QString& folder, const Toolchain& toolchain)
    : m_folder(dataFolder() + "/queues/" + keyOf((folder + '\n' + toolchain.runner()).toUtf8())) {}

void SetAside::recall(QueuedFile& file, const QByteArray& content) const {
    QFile record(recordOf(file, content));
    if (!record.open(QIODevice::ReadOnly))
        return;
    const QJsonObject json = parseObject(record.readAll());
    const auto state = enumNamed<QueuedFile::State>(queueStateNames, json["state"].toString());
    if (!state)
        return;
    file.state = *state;
    file.reason = messageFromJson(json["reason"]);
    file.reused = true;
}

void SetAside::add(const QueuedFile& file, const QByteArray& content) const {
    const QJsonObject json{{"state", nameIn(queueStateNames, file.state)},
                           {"reason", toSavedJson(file.reason)}};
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
