#include "core/support/MessageJson.h"

#include "core/support/Json.h"

namespace culprit {

QJsonValue toSavedJson(const Message& message) {
    if (message.id().isEmpty())
        return message.english();
    QJsonArray array{QString::fromUtf8(message.id())};
    for (const Message::Argument& argument : message.arguments())
        array += std::visit(
            []<typename Value>(const Value& value) -> QJsonValue {
                if constexpr (std::same_as<Value, Message>)
                    return toSavedJson(value);
                else
                    return value;
            },
            argument);
    return array;
}

Message messageFromJson(const QJsonValue& json) {
    const QJsonArray array = json.toArray();
    if (array.isEmpty())
        return Message::verbatim(json.toString());
    std::vector<Message::Argument> arguments;
    for (qsizetype index = 1; index < array.size(); ++index) {
        const QJsonValue value = array[index];
        if (value.isArray())
            arguments.emplace_back(messageFromJson(value));
        else if (!value.isDouble())
            arguments.emplace_back(value.toString());
        else if (value.toVariant().typeId() == QMetaType::LongLong)
            arguments.emplace_back(value.toInteger());
        else
            arguments.emplace_back(value.toDouble());
    }
    return {array.first().toString().toUtf8(), std::move(arguments)};
}

QJsonValue toJson(const Message& message, JsonForm form) {
    return form == JsonForm::Saved ? toSavedJson(message) : message.english();
}

QJsonValue toJson(const Messages& messages, JsonForm form) {
    return arrayOf(messages, [&](const Message& message) { return toJson(message, form); });
}

Messages messagesFromJson(const QJsonValue& json) {
    const std::vector<Message> messages = vectorOf(json, messageFromJson);
    return {messages.begin(), messages.end()};
}

} // namespace culprit
