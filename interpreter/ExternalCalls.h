#pragma once

#include "interpreter/AllowedEffects.h"

namespace culprit::interpreter {

/// A call that the outside world notices, or a volatile access, and how the outside world answers.
struct Event {
    /// The callee reads or writes through a pointer that it has been given, now or earlier.
    /// A handle is an index into the list of all values that callees have been given.
    struct Touch {
        std::size_t handle;
        Bytes bytes;
    };

    /// The callee finds a pointer to a local object in memory, which thereby becomes the next handle.
    struct Link {
        /// The handle that it lies behind, or else the shared object that it lies in.
        std::optional<std::size_t> handle;
        Place place;
    };

    Callee callee;
    std::vector<TypedValue> arguments;
    AllowedEffects allowed;
    std::optional<Snapshot> memory;
    std::vector<Link> links;
    std::vector<Touch> reads;
    std::vector<Touch> writes;
    std::vector<std::pair<Scalar, Bytes>> sharedWrites;
    std::vector<ObjectId> replaced;
    std::vector<std::size_t> freed;
    Value result;
    /// The handle that it returns instead.
    std::optional<std::size_t> returned;
    std::optional<Scalar> exception;
    bool exits = false;
    /// The size of the new object that it returns.
    std::optional<std::uint64_t> allocation;
};

/// What a source's calls without side effects depended on.
struct PureCalls {
    struct Call {
        /// The pointer arguments whose addresses count, by position.
        std::vector<std::pair<std::size_t, APInt>> addresses;
        std::optional<Snapshot> memory;
        /// How many events had written shared and hidden memory, if it reads them.
        std::optional<unsigned> sharedAge;
        std::optional<unsigned> hiddenAge;
        /// Decides the result.
        std::uint64_t key;
    };

    /// By a hash of the callee and the numbers that it was given.
    std::map<std::uint64_t, std::vector<Call>> calls;
    /// By the callee's id, what all of its calls allowed.
    std::map<std::uint64_t, AllowedEffects> allowed;
    /// The callee that ended the run with an exception.
    std::optional<Callee> thrower;
};

/// The events that a target must repeat.
struct ExpectedEvents {
    ArrayRef<Event> events;
    /// If not, the source went on in a way that is undefined or unknown.
    bool complete = true;
    bool returns = false;
    const PureCalls* pureCalls = nullptr;
    const StateComparer* comparer = nullptr;
};

/// Stands in for the functions that a module only declares. For a source it invents behaviour that their
/// attributes allow; for a target it repeats that behaviour, after checking that the call is the same.
class ExternalCalls {
public:
    ExternalCalls(Memory& memory, ExternalState& external, Choices& choices, Fuel& fuel)
        : m_memory(memory), m_external(external), m_choices(choices), m_fuel(fuel) {}

    void follow(ExpectedEvents toRepeat) { m_toRepeat = toRepeat; }

    /// The arguments end with the operands of bundles and, for an indirect call, the callee.
    Value call(const CallBase& call, Callee callee, std::vector<TypedValue> arguments, const Shape& result,
               Promises promises);
    void accessVolatile(const Instruction& access, std::vector<TypedValue> arguments);

    [[nodiscard]] bool wasCalled() const { return m_wasCalled; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    [[nodiscard]] const PureCalls& pureCalls() const { return m_pureCalls; }
    /// The first expected event that the target has not repeated.
    [[nodiscard]] const Event* missingEvent() const {
        return m_repeated < m_toRepeat.events.size() ? &m_toRepeat.events[m_repeated] : nullptr;
    }

private:
    // PureCalls.cpp
    /// Under some seeds, a function that has no effects and does not promise to return never does.
    void stallIfChosen(const CallBase& call, const Event& event, Promises promises);
    Value compute(const CallBase& call, const Event& event, const Shape& result);
    /// These two add what else the call depends on to the hash of its numbers. Empty if that is not defined.
    std::optional<std::uint64_t> remember(const CallBase& call, const Event& event, std::uint64_t key);
    std::uint64_t recall(const Event& event, std::uint64_t key);
    std::optional<std::uint64_t> hashOfChanges(const Snapshot& snapshot);

    // ExternalCalls.cpp
    void initialize(const CallBase& call, const Event& event);
    Value invent(const CallBase& call, std::uint64_t key, const Event& event, const Shape& result);
    void record(const CallBase& call, Event& event, const Shape& result);
    void touchArguments(const CallBase& call, Event& event, SeededRandom& random);
    void touchHandle(Event& event, std::size_t handle, bool reads, bool writes, SeededRandom& random);
    void touchShared(Event& event, SeededRandom& random);
    void touchLinked(Event& event, SeededRandom& random);
    /// Another module cannot name an internal variable.
    [[nodiscard]] bool isReachable(ObjectId id, bool writes) const;
    Snapshot reachableMemory();
    const Event& repeat(const Event& actual);
    Value answer(const CallBase& call, const Event& event, const Shape& result);

    Memory& m_memory;
    ExternalState& m_external;
    Choices& m_choices;
    Fuel& m_fuel;
    std::vector<Event> m_events;
    /// Every argument of every event so far, and the latest of them that a callee may have kept.
    std::vector<Scalar> m_handles;
    std::vector<std::size_t> m_captured;
    PureCalls m_pureCalls;
    /// For a target, where the search for the source's like call starts.
    std::map<std::uint64_t, std::size_t> m_nextCall;
    unsigned m_sharedAge = 0;
    unsigned m_hiddenAge = 0;
    ExpectedEvents m_toRepeat;
    std::size_t m_repeated = 0;
    bool m_wasCalled = false;
};

/// The source has the `expected` event where the target does something else.
Difference differenceAt(const Event& expected, ObjectLookup sourceObjects, Message actual);

} // namespace culprit::interpreter
