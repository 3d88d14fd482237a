#pragma once

#include "interpreter/Memory.h"

namespace culprit::interpreter {

/// The attributes, with what `sret`, `byref` and `byval` imply about the pointer spelled out.
AttributeSet withImplied(AttributeSet attributes, const DataLayout& layout);

/// Holds values to their attributes and metadata: makes a lane poison, or ends the run as undefined.
class Contracts {
public:
    Contracts(Memory& memory, Choices& choices) : m_memory(memory), m_choices(choices) {}

    /// `declared` is what the callee says of the same parameter or result.
    void apply(Value& value, const Shape& shape, AttributeSet attributes, AttributeSet declared = {});
    void applyMetadata(Value& value, const Instruction& instruction);
    /// One operand bundle of `llvm.assume`.
    void assume(StringRef tag, Arguments arguments);

private:
    template <typename Holds>
    void poisonUnless(Value& value, Holds holds);
    void poisonViolations(Value& value, const Shape& shape, AttributeSet attributes);
    void requireNonNull(Value& value);
    void requireAligned(Value& value, Align alignment);
    void requireDereferenceable(const Value& value, std::uint64_t size, bool orNull);

    Memory& m_memory;
    Choices& m_choices;
};

} // namespace culprit::interpreter
