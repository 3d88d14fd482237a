#pragma once

#include "interpreter/Message.h"

namespace culprit::interpreter {

using ObjectId = std::uint32_t;
/// A pointer made from an integer reaches whatever lies at its address.
constexpr ObjectId noObject = 0;
constexpr ObjectId firstGlobal = 1;
constexpr ObjectId firstInput = 1U << 28;
constexpr ObjectId firstLocal = 1U << 29;

/// What a pointer is based on: its object, and the last restricted parameter it came through.
struct Origin {
    ObjectId object = noObject;
    std::uint32_t grant = 0;

    bool operator==(const Origin&) const = default;
};

enum class State : std::uint8_t { Defined, Undef, Poison };

/// One integer, float or pointer, or a set of them.
struct Scalar {
    APInt bits;
    /// Bits that may have either value: anew at each use if Undef, otherwise fixed but unknown.
    APInt open;
    Origin origin;
    State state = State::Defined;

    static Scalar of(const APInt& bits, Origin origin = {}) {
        return {bits, APInt::getZero(bits.getBitWidth()), origin};
    }
    static Scalar of(unsigned width, std::uint64_t bits, Origin origin = {}) {
        return of(APInt(64, bits).zextOrTrunc(width), origin);
    }
    static Scalar boolean(bool truth) { return of(APInt(1, truth)); }
    static Scalar poison(unsigned width) {
        return {APInt::getZero(width), APInt::getZero(width), {}, State::Poison};
    }
    static Scalar unknown(unsigned width, State state = State::Defined) {
        return {APInt::getZero(width), APInt::getAllOnes(width), {}, state};
    }
    static Scalar partly(const APInt& bits, const APInt& open, State state) {
        return {bits, open, {}, open.isZero() ? State::Defined : state};
    }

    [[nodiscard]] unsigned width() const { return bits.getBitWidth(); }
    [[nodiscard]] bool isPoison() const { return state == State::Poison; }
    [[nodiscard]] bool isOpen() const { return !open.isZero(); }
    [[nodiscard]] bool isExact() const { return state == State::Defined && open.isZero(); }
    [[nodiscard]] APInt surelySet() const { return bits & ~open; }
    [[nodiscard]] APInt possiblySet() const { return bits | open; }

    bool operator==(const Scalar&) const = default;
};

inline Scalar advanced(Scalar pointer, std::uint64_t distance) {
    pointer.bits += distance;
    return pointer;
}

/// The scalars of a vector or aggregate, flattened in order.
using Value = SmallVector<Scalar, 1>;

enum class Ending : std::uint8_t {
    Returned,
    /// In a call that does not return.
    Exited,
    /// By an exception.
    Unwound,
    /// Provably in an endless loop.
    Diverged,
    Undefined,
    OutOfSteps,
    /// Its variables do not fit into the addresses that the interpreter has for them.
    OutOfRoom,
    /// In a case that the LangRef leaves open, so that this input shows nothing.
    Unclear,
    Unsupported
};

/// Thrown to end a run early.
struct Halt {
    Ending ending;
    Message reason;
};

/// Thrown where the program throws an exception.
struct Unwinding {
    Scalar exception = Scalar::poison(1);
};

[[noreturn]] inline void unclear() {
    throw Halt{Ending::Unclear, {}};
}

[[noreturn]] inline void undefined(Message reason) {
    throw Halt{Ending::Undefined, std::move(reason)};
}

[[noreturn]] inline void unsupported(Message construct) {
    throw Halt{Ending::Unsupported, std::move(construct)};
}

/// The bits of a scalar whose use as `purpose` is undefined unless it has one value.
inline const APInt& exactBits(const Scalar& scalar, const Message& purpose) {
    if (!scalar.isExact())
        undefined((scalar.isPoison() ? Message::tr("%1 is poison")
                                     : Message::tr("%1 is uninitialized or unspecified"))
                      .arg(purpose));
    return scalar.bits;
}

/// Counts the steps of one run, and ends it at the limit.
class Fuel {
public:
    explicit Fuel(std::uint64_t limit) : m_limit(limit) {}

    void burn(std::uint64_t steps) {
        if (steps > m_limit - m_used)
            throw Halt{Ending::OutOfSteps, {}};
        m_used += steps;
    }
    [[nodiscard]] std::uint64_t used() const { return m_used; }

private:
    std::uint64_t m_limit;
    std::uint64_t m_used = 0;
};

} // namespace culprit::interpreter
