#pragma once

#include "interpreter/Llvm.h"

#include <concepts>

namespace culprit {

/// Words for the user that are not yet in any language: an English pattern and its arguments. Whoever reads
/// the reply translates and shows them. One without arguments allocates nothing.
class Message {
public:
    Message() = default;

    /// `pattern` is a literal, for lupdate to find. It has each of %1 to %9 once at most. In some free
    /// functions whose return type is qualified, lupdate needs the call spelled `culprit::Message::tr`.
    static Message tr(const char* pattern) { return Message(pattern); }
    /// Text that is the same in every language, such as IR or a diagnostic of LLVM's.
    static Message verbatim(StringRef text) { return text.empty() ? Message() : Message().arg(text); }
    /// Takes back what `toJSON` gave.
    static Message fromJson(json::Value json);

    /// Repeats a pattern such as "%1, %2" between the parts that are not empty.
    static Message join(Message pattern, ArrayRef<Message> parts);
    /// Values with commas between them, as in `<1, 2>`. It is verbatim if they all are.
    static Message tuple(StringRef open, ArrayRef<Message> values, StringRef close);

    /// Each value is verbatim text, an integer or a message.
    template <typename... Values>
    [[nodiscard]] Message arg(const Values&... values) const {
        Message result = *this;
        (result.add(values), ...);
        return result;
    }

    [[nodiscard]] bool empty() const { return !m_pattern && m_arguments.empty(); }

    /// A string if it is verbatim or empty, and otherwise an array of the pattern and the arguments.
    friend json::Value toJSON(const Message& message);

private:
    explicit Message(const char* pattern) : m_pattern(pattern) {}

    void add(StringRef text);
    void add(const Message& message) { m_arguments.push_back(toJSON(message)); }
    void add(std::integral auto number) { m_arguments.emplace_back(static_cast<std::int64_t>(number)); }

    /// Without a pattern, the message is its only argument.
    const char* m_pattern = nullptr;
    std::vector<json::Value> m_arguments;
};

} // namespace culprit
