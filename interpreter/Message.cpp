#include "interpreter/Message.h"

namespace culprit {

Message Message::fromJson(json::Value json) {
    Message message;
    message.m_arguments.push_back(std::move(json));
    return message;
}

Message Message::join(Message pattern, ArrayRef<Message> parts) {
    for (const Message& part : parts)
        if (!part.empty())
            pattern.add(part);
    if (pattern.m_arguments.size() < 2)
        pattern.m_pattern = nullptr;
    return pattern;
}

Message Message::tuple(StringRef open, ArrayRef<Message> values, StringRef close) {
    std::vector<StringRef> texts;
    for (const Message& value : values)
        if (const auto text =
                value.m_pattern || value.empty() ? std::nullopt : value.m_arguments[0].getAsString())
            texts.push_back(*text);
    if (texts.size() == values.size())
        return verbatim((open + llvm::join(texts, ", ") + close).str());
    return join(Message::tr("%1%2"), {verbatim(open), join(Message::tr("%1, %2"), values), verbatim(close)});
}

void Message::add(StringRef text) {
    m_arguments.emplace_back(json::isUTF8(text) ? text.str() : json::fixUTF8(text));
}

json::Value toJSON(const Message& message) {
    if (!message.m_pattern)
        return message.empty() ? "" : message.m_arguments.front();
    json::Array array{message.m_pattern};
    array.insert(array.end(), message.m_arguments.begin(), message.m_arguments.end());
    return array;
}

} // namespace culprit
