#pragma once

#include <QList>
#include <QString>
#include <QStringList>

#include <concepts>
#include <functional>
#include <variant>
#include <vector>

namespace culprit {

class Message;
using Messages = QList<Message>;

/// Words for the user that are not yet in any language: an id and its arguments. As elsewhere in Qt, the id
/// is the English pattern, so a saved message can be shown by a release that no longer has it.
class Message {
public:
    /// Text is shown as it is.
    using Argument = std::variant<QString, qint64, double, Message>;

    Message() = default;
    Message(QByteArray id, std::vector<Argument> arguments);

    /// `pattern` is a literal, for lupdate to find. It has each of %1 to %9 once at most.
    static Message tr(const char* pattern);
    /// Somebody else's words, such as a compiler's.
    static Message verbatim(const QString& text);

    /// Repeats a pattern such as "%1, %2" between the parts that are not empty.
    static Message join(const Message& pattern, const Messages& parts);
    static Message sentences(const Messages& parts);
    static Message lines(const Messages& parts);
    static Message list(const Messages& parts);

    template <typename... Values>
    [[nodiscard]] Message arg(const Values&... values) const {
        Message result = *this;
        (result.add(values), ...);
        return result;
    }

    /// For JSON and exports.
    [[nodiscard]] QString english() const;
    /// In the language that is in use now.
    [[nodiscard]] QString translated() const;

    [[nodiscard]] bool isEmpty() const { return m_id.isEmpty() && m_arguments.empty(); }
    /// With `change` applied to each text among its arguments, at any depth.
    [[nodiscard]] Message withTexts(const std::function<QString(const QString&)>& change) const;

    /// For saving it. Verbatim text has no id, and is its only argument.
    [[nodiscard]] const QByteArray& id() const { return m_id; }
    [[nodiscard]] const std::vector<Argument>& arguments() const { return m_arguments; }

    bool operator==(const Message& other) const;

private:
    void add(const QString& text);
    void add(const Message& message);
    void add(double number);
    void add(std::integral auto number) { addInteger(static_cast<qint64>(number)); }
    void addInteger(qint64 number);
    [[nodiscard]] QString render(bool translates) const;

    QByteArray m_id;
    std::vector<Argument> m_arguments;
};

QStringList english(const Messages& messages);
QStringList translated(const Messages& messages);

/// Keeps the first of those that say the same.
Messages withoutRepeats(Messages messages);

} // namespace culprit
