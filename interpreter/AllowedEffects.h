#pragma once

#include "interpreter/Callee.h"
#include "interpreter/StateComparer.h"

#include <bitset>

namespace culprit::interpreter {

/// What the running functions promise of everything they call.
struct Promises {
    bool returns = false;
    bool doesNotUnwind = false;
    bool progresses = false;
    bool doesNotSynchronize = false;
    bool doesNotRecurse = false;
};

/// Whether the optimizer may merge, move or drop the call, so that it cannot count as an event.
bool isPureCall(const CallBase& call);

/// Whether an unknown function that has the pointer may surely read or write through it.
bool mayTouch(Memory& memory, const Scalar& pointer, bool writes);

/// What the attributes of a call, of its unknown callee and of the running functions leave the callee free to
/// do. For a source that is what is surely allowed, and for a target all that may be.
class AllowedEffects {
public:
    /// The module can reach shared memory too, but not hidden memory. To stay is not to return.
    enum Kind : std::uint8_t {
        ReadsShared,
        WritesShared,
        ReadsHidden,
        WritesHidden,
        Stays,
        Unwinds,
        Frees,
        Synchronizes,
        CallsBack,
        ReturnsOldPointer,
        ReturnsAnything,
        Traps,
        KindCount
    };
    /// What the callee may do with one pointer argument.
    enum Use : std::uint8_t { Reads, Writes, Keeps, Copies, UseCount };

    AllowedEffects() = default;
    AllowedEffects(const CallBase& call, ArrayRef<TypedValue> arguments, Promises promises, Memory& memory,
                   bool isTarget);

    [[nodiscard]] bool has(Kind kind) const { return m_bits[kind]; }
    [[nodiscard]] bool has(Use use, std::size_t argument) const {
        return argument < mostArguments && m_bits[bitOf(use, argument)];
    }
    void intersect(const AllowedEffects& other) { m_bits &= other.m_bits; }
    /// Ends a target's run as undefined if it denies the callee something that the source allows.
    void require(const AllowedEffects& ofSource, const Callee& callee) const;

private:
    static constexpr std::size_t mostArguments = 29;

    static std::size_t bitOf(Use use, std::size_t argument) { return KindCount + argument * UseCount + use; }
    void addArgument(const CallBase& call, unsigned index, const Scalar& pointer, ModRefInfo use,
                     Memory& memory, bool isTarget);

    std::bitset<KindCount + mostArguments * UseCount> m_bits;
};

} // namespace culprit::interpreter
