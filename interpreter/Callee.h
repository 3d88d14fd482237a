#pragma once

#include "interpreter/Message.h"

namespace culprit::interpreter {

/// What a call into the outside world calls. It is equal to its counterpart in the other module.
class Callee {
public:
    /// A declared function, inline assembly, a volatile load or store, or null for an unknown pointer.
    explicit Callee(const llvm::Value* value);

    /// The same in every process, so it can seed what the callee does.
    [[nodiscard]] std::uint64_t id() const { return m_id; }
    [[nodiscard]] Message name() const;

    bool operator==(const Callee& other) const { return m_id == other.m_id; }

private:
    const llvm::Value* m_value;
    std::uint64_t m_id;
};

} // namespace culprit::interpreter
