#pragma once

#include "interpreter/NumberGenerator.h"
#include "interpreter/Object.h"

#include <llvm/ADT/DenseSet.h>

#include <deque>

namespace culprit::interpreter {

/// What lies outside a function under one Input. Each value is drawn when a run first needs it, with the type
/// it is needed as, and later runs see the same.
class ExternalState {
public:
    /// Names a value for the user. Only called with `takesNotes`.
    using Label = function_ref<Message()>;

    /// Without a generator nothing lies outside, as for a whole program.
    ExternalState(const Input& input, const NumberGenerator* generator, ArrayRef<Object> globals,
                  bool takesNotes = false);

    /// For a function in which null is a valid pointer.
    void mapAddressZero();

    /// Points to the arguments after the named ones.
    Scalar variableArguments(unsigned width) { return constantObject(m_variableArguments, 1, width); }
    /// Points to what unknown functions throw.
    Scalar exception(unsigned width) { return constantObject(m_exception, 2, width); }

    /// The same key gives the same value. It mostly keeps to the attributes.
    Value draw(std::uint64_t key, const Shape& shape, AttributeSet attributes, Label label);
    /// What an arbitrary object holds at the start, or after it has been replaced so many times.
    ArrayRef<Byte> contents(ObjectId id, unsigned generation, std::uint64_t offset, const Lane& lane,
                            bool bigEndian, Fuel& fuel);

    [[nodiscard]] const Object& object(ObjectId id) const {
        return id < firstInput ? m_globals[id - firstGlobal] : m_objects[id - firstInput];
    }
    [[nodiscard]] std::size_t objectCount() const { return m_objects.size(); }
    /// Whether the function has been given more than one way to the object.
    [[nodiscard]] bool isAliased(ObjectId id) const { return m_aliased.contains(id); }

    [[nodiscard]] std::uint64_t seed() const { return m_input.seed; }
    /// Variables that other modules could have changed still hold their initializers.
    [[nodiscard]] bool isPristine() const { return !m_generator || m_input.seed % 3 == 0; }
    /// Unknown functions use their right to read and write memory.
    [[nodiscard]] bool hasBusyCallees() const { return m_input.seed % 5 % 2 == 0; }
    [[nodiscard]] bool hasThrowingCallees() const { return m_input.seed % 11 == 9; }
    [[nodiscard]] bool hasFreeingCallees() const { return m_input.seed % 13 == 10; }
    [[nodiscard]] bool allowsUndef() const { return m_input.allowsUndef; }

    /// The first values drawn, in order.
    [[nodiscard]] const std::vector<InputScalar>& drawn() const { return m_drawn; }
    /// With `takesNotes`, the values drawn as the user reads them: "%x = 1".
    [[nodiscard]] const std::vector<Message>& notes() const { return m_notes; }
    /// Whether a value in the notes is undef.
    [[nodiscard]] bool notesUndef() const { return m_notesUndef; }

private:
    /// Numbers are small and pointers valid, so that the source is likely to be defined.
    [[nodiscard]] bool isGentle() const { return m_input.seed % 4 == 0; }
    [[nodiscard]] bool isPoisonous() const { return m_input.seed % 4 == 3; }

    Scalar constantObject(std::optional<Scalar>& pointer, std::uint64_t key, unsigned width);
    Scalar drawLane(std::uint64_t key, const Lane& lane, AttributeSet attributes, unsigned poisonOdds,
                    const InputScalar* model);
    [[nodiscard]] APInt drawNumber(const InputScalar& kind, AttributeSet attributes,
                                   SeededRandom& random) const;
    Scalar pointerFor(const InputScalar& scalar, const Lane& lane, AttributeSet attributes);
    Scalar newObject(const InputScalar& scalar, unsigned width, AttributeSet attributes,
                     SeededRandom& random);

    const Input& m_input;
    const NumberGenerator* m_generator;
    ArrayRef<Object> m_globals;
    bool m_takesNotes;
    std::deque<Object> m_objects;
    AddressSpace m_addresses{Object::Kind::Input};
    std::vector<std::pair<Type*, Scalar>> m_pointers;
    SmallDenseSet<ObjectId> m_aliased;
    std::optional<Scalar> m_variableArguments;
    std::optional<Scalar> m_exception;
    std::map<std::pair<ObjectId, unsigned>, ByteRange> m_contents;
    std::map<std::uint64_t, Value> m_values;
    std::vector<InputScalar> m_drawn;
    std::vector<Message> m_notes;
    bool m_notesUndef = false;
};

} // namespace culprit::interpreter
