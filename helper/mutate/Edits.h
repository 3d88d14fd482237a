#pragma once

#include "helper/ModuleText.h"
#include "interpreter/Message.h"

namespace culprit::helper {

/// The text in backquotes.
std::string code(StringRef text);
/// The whole instruction, in backquotes.
std::string code(const Instruction& instruction);
/// The value as an operand, in backquotes.
std::string nameOf(const Value& value);

/// Receives the edits that a mutator offers at one site. A mutator that offers none does not apply there.
/// Offering changes nothing and yields the same edits on any copy of a module, so an edit is known by its
/// index.
class Edits {
public:
    Edits() = default;
    explicit Edits(std::size_t wanted) : m_wanted(wanted) {}

    /// `edit` makes the change and returns words that can follow "it passes", or none if it had to give up.
    template <typename Edit>
    void offer(Edit edit) {
        if (m_count++ == m_wanted)
            m_edit = std::move(edit);
    }

    /// Offers a change that is described by the instruction's text before and after it.
    template <typename Change>
    void rewrite(Instruction& instruction, const Change& change) {
        offer([&instruction, change] {
            const std::string before = code(instruction);
            change();
            return insteadOf(instruction, before);
        });
    }

    /// Offers to put a new instruction of the same type, made by `create`, in the place of the old one.
    template <typename Create>
    void replace(Instruction& instruction, Create create) {
        offer([&instruction, create] { return substitute(instruction, *create()); });
    }

    /// Offers a change that takes `feature` away from its owner if `present`, and otherwise adds it.
    template <typename Change>
    void toggle(const Value& owner, Message feature, bool present, Change change) {
        offer([&owner, feature = std::move(feature), present, change] {
            Message description = toggled(owner, feature, present);
            change();
            return description;
        });
    }

    /// The same for a feature that is a piece of IR.
    template <typename Change>
    void toggle(const Value& owner, StringRef feature, bool present, Change change) {
        toggle(owner, Message::verbatim(feature), present, std::move(change));
    }

    [[nodiscard]] std::size_t count() const { return m_count; }

    /// Makes the wanted edit. If this returns no description, the module must be thrown away.
    [[nodiscard]] Message apply() const { return m_edit ? m_edit() : Message(); }

private:
    static Message insteadOf(const Instruction& instruction, const std::string& before);
    static Message substitute(Instruction& old, Instruction& replacement);
    static Message toggled(const Value& owner, const Message& feature, bool present);

    std::optional<std::size_t> m_wanted;
    std::size_t m_count = 0;
    std::function<Message()> m_edit;
};

} // namespace culprit::helper
