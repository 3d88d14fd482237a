#include "core/support/Message.h"

#include <QCoreApplication>
#include <QSet>

namespace culprit {

Message::Message(QByteArray id, std::vector<Argument> arguments)
    : m_id(std::move(id)), m_arguments(std::move(arguments)) {}

Message Message::tr(const char* pattern) {
    return {QByteArray::fromRawData(pattern, static_cast<qsizetype>(qstrlen(pattern))), {}};
}

Message Message::verbatim(const QString& text) {
    return text.isEmpty() ? Message() : Message().arg(text);
}

Message Message::join(const Message& pattern, const Messages& parts) {
    Messages said = parts;
    said.removeAll(Message());
    if (said.size() < 2)
        return said.value(0);
    Message whole = pattern;
    for (const Message& part : std::as_const(said))
        whole.add(part);
    return whole;
}

Message Message::sentences(const Messages& parts) {
    //: Between two sentences.
    return join(Message::tr("%1 %2"), parts);
}

Message Message::lines(const Messages& parts) {
    return join({"%1\n%2", {}}, parts);
}

Message Message::list(const Messages& parts) {
    return join(Message::tr("%1, %2"), parts);
}

void Message::add(const QString& text) {
    m_arguments.emplace_back(text);
}

void Message::add(const Message& message) {
    // One form for verbatim text, so that a message equals itself once it is saved and read.
    if (message.m_id.isEmpty())
        add(message.english());
    else
        m_arguments.emplace_back(message);
}

void Message::add(double number) {
    m_arguments.emplace_back(number);
}

void Message::addInteger(qint64 number) {
    m_arguments.emplace_back(number);
}

QString Message::english() const {
    return render(false);
}

QString Message::translated() const {
    return render(true);
}

QString Message::render(bool translates) const {
    constexpr qsizetype longestJoint = 32;
    QStringList parts;
    for (const Argument& argument : m_arguments)
        parts += std::visit(
            [&]<typename Value>(const Value& value) -> QString {
                if constexpr (std::same_as<Value, Message>)
                    return value.render(translates);
                else if constexpr (std::same_as<Value, QString>)
                    return value;
                else
                    return QString::number(value);
            },
            argument);
    if (m_id.isEmpty())
        return parts.value(0);
    const QString pattern =
        translates ? QCoreApplication::translate("culprit::Message", m_id) : QString::fromUtf8(m_id);
    if (parts.size() > 2 && !pattern.contains("%3"))
        return parts.join(pattern.mid(2, std::min<qsizetype>(pattern.size() - 4, longestJoint)));

    // Unlike `QString::arg`, this leaves the IR's own `%2` alone. It uses each part once, so that a
    // stranger's saved message cannot multiply.
    QString text;
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        const int number =
            pattern[index] == '%' && index + 1 < pattern.size() ? pattern[index + 1].digitValue() : 0;
        if (number < 1 || number > parts.size()) {
            text += pattern[index];
        } else {
            text += std::exchange(parts[number - 1], {});
            ++index;
        }
    }
    return text;
}

Message Message::withTexts(const std::function<QString(const QString&)>& change) const {
    Message result = *this;
    for (Argument& argument : result.m_arguments) {
        if (auto* text = std::get_if<QString>(&argument))
            *text = change(*text);
        else if (auto* inner = std::get_if<Message>(&argument))
            *inner = inner->withTexts(change);
    }
    return result;
}

bool Message::operator==(const Message& other) const = default;

QStringList english(const Messages& messages) {
    QStringList texts;
    for (const Message& message : messages)
        texts += message.english();
    return texts;
}

QStringList translated(const Messages& messages) {
    QStringList texts;
    for (const Message& message : messages)
        texts += message.translated();
    return texts;
}

Messages withoutRepeats(Messages messages) {
    QSet<QString> seen;
    Messages kept;
    for (Message& message : messages)
        if (const qsizetype before = seen.size(); (seen << message.english()).size() > before)
            kept += std::move(message);
    return kept;
}

} // namespace culprit
