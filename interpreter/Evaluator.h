#pragma once

#include "interpreter/Object.h"
#include "interpreter/Operation.h"

namespace culprit::interpreter {

using Arguments = ArrayRef<const Value*>;

/// Computes the instructions, constant expressions and intrinsics that touch no memory.
class Evaluator {
public:
    Evaluator(Shapes& shapes, Choices& choices, ObjectLookup objects)
        : m_shapes(shapes), m_choices(choices), m_objects(objects) {}

    Value evaluate(const User& user, const Operation& operation, const Shape& result, Arguments arguments);

    /// The integer that a pointer's bits are, as far as the IR can rely on them.
    [[nodiscard]] Scalar addressOf(Scalar pointer) const;
    [[nodiscard]] Scalar pointerTo(Scalar address) const;
    [[nodiscard]] bool isAligned(const Scalar& pointer, Align alignment) const;

private:
    Scalar lane(const User& user, const Operation& operation, const Lane& result, Operands operands);
    Scalar select(const Scalar& condition, const Scalar& ifTrue, const Scalar& ifFalse);
    Value lanewise(const User& user, const Operation& operation, const Shape& result, Arguments arguments);

    // Vectors.cpp
    Value vectorInstruction(const User& user, const Shape& result, Arguments arguments);
    std::optional<Value> wholeValueIntrinsic(const User& user, const Operation& operation,
                                             const Shape& result, Arguments arguments);
    Value reduce(const Operation& step, Arguments arguments);

    // Pointers.cpp
    [[nodiscard]] bool hasUnknownAddress(const Scalar& pointer) const;
    Scalar elementPointer(const GEPOperator& gep, Operands operands);
    Scalar comparePointers(const Operation& operation, const Scalar& left, const Scalar& right);
    Scalar maskPointer(const Scalar& pointer, const Scalar& mask);

    Shapes& m_shapes;
    Choices& m_choices;
    ObjectLookup m_objects;
};

} // namespace culprit::interpreter
