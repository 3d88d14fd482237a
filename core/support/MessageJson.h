#pragma once

#include "core/support/Message.h"

#include <QJsonValue>

namespace culprit {

/// How a message is saved, and how the IR helper sends one: verbatim text as a string, and anything else as
/// an array of its id and its arguments.
QJsonValue toSavedJson(const Message& message);
Message messageFromJson(const QJsonValue& json);

/// What a JSON is for. Programs get English sentences and the leading results, and a file gets everything.
enum class JsonForm { Printed, Saved };
QJsonValue toJson(const Message& message, JsonForm form);
QJsonValue toJson(const Messages& messages, JsonForm form);
Messages messagesFromJson(const QJsonValue& json);

} // namespace culprit
