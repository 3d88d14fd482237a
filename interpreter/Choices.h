#pragma once

#include "interpreter/SeededRandom.h"
#include "interpreter/Value.h"

namespace culprit::interpreter {

/// The source is a function before optimization, and the target the same function after it.
/// A source run covers at least what the IR may do, and a target run does only what it may do, so a
/// difference between them is real. A whole program runs like a source, at fixed addresses.
enum class Role : std::uint8_t { Source, Target, WholeProgram };

/// Decides wherever the IR leaves a choice. A source's choices can be enumerated; a target's are seeded.
class Choices {
public:
    explicit Choices(Role role, std::uint64_t seed = 0) : m_role(role), m_seed(seed), m_random(seed) {}

    [[nodiscard]] Role role() const { return m_role; }
    [[nodiscard]] bool isSource() const { return m_role == Role::Source; }
    [[nodiscard]] bool isTarget() const { return m_role == Role::Target; }
    /// How many choices this run has made.
    [[nodiscard]] std::size_t made() const { return m_made; }

    /// The mode that the caller has set, which is the same for a source and a target with one seed.
    [[nodiscard]] DenormalMode::DenormalModeKind dynamicDenormals() const {
        return m_seed % 3 == 2 ? DenormalMode::PreserveSign : DenormalMode::IEEE;
    }

    /// The same for the rounding mode.
    RoundingMode dynamicRounding();
    /// Whether memory has run out. The optimizer may drop an allocation, so a source may get it all the same.
    bool allocationFails();
    /// This source run made an unlikely choice, so it can match a target only if it is defined to its end.
    [[nodiscard]] bool isFarFetched() const { return m_isFarFetched; }
    /// Whether another seed may give another run.
    [[nodiscard]] bool dependsOnSeed() const { return m_dependsOnSeed || (isTarget() && m_made > 0); }

    /// Says whether the optimizer left all calls of the function that is called next alone.
    void setCalleeUntouched(bool untouched) { m_calleeIsUntouched = untouched; }
    /// Whether such a function gives a target's answer. A source cannot try all answers of many calls.
    [[nodiscard]] bool answersAsTarget() const {
        return isTarget() || (m_role == Role::Source && m_calleeIsUntouched && m_made >= 2);
    }
    [[nodiscard]] unsigned pickOfTarget(unsigned count) const {
        return static_cast<unsigned>(mix(m_seed, count) % count);
    }

    /// Lets a target's undef pass through arithmetic, so that each use of the result may see another value.
    void spreadUndef() { m_spreadsUndef = true; }
    [[nodiscard]] bool spreadsUndef() const { return m_spreadsUndef; }

    /// Fast-math flags on one operation let the optimizer undo the rounding of earlier ones.
    void noteRounding() { m_hasRounded = true; }
    [[nodiscard]] bool hasRounded() const { return m_hasRounded; }

    /// Goes on past something whose meaning is not modelled, with a stand-in. Runs that agree on stand-ins
    /// agree on the real thing, but a difference proves nothing.
    void guess(Message construct);
    [[nodiscard]] const Message& guessed() const { return m_guessed; }

    /// A target answers alike throughout a run, so that repeating an operation is not a difference.
    unsigned pick(unsigned count);
    /// The sign of a zero under `nsz`.
    bool zeroIsNegative(bool computed);
    /// Gives a target's undef bits a value. A source keeps them open.
    void settle(Scalar& scalar);
    Value settled(Value value) {
        for (Scalar& scalar : value)
            settle(scalar);
        return value;
    }
    Scalar freeze(Scalar scalar);
    /// Prepares the source's next run, unless every sequence of choices has been tried.
    bool advance();

private:
    struct Choice {
        unsigned taken;
        unsigned count;
    };

    Role m_role;
    std::uint64_t m_seed;
    SeededRandom m_random;
    std::vector<Choice> m_path;
    std::size_t m_made = 0;
    bool m_hasRounded = false;
    bool m_hasAllocated = false;
    bool m_isFarFetched = false;
    bool m_dependsOnSeed = false;
    bool m_calleeIsUntouched = false;
    bool m_spreadsUndef = false;
    Message m_guessed;
};

} // namespace culprit::interpreter
