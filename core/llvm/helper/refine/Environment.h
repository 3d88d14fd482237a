#pragma once

#include "core/llvm/helper/refine/Observer.h"

namespace culprit::helper::refinement {

/// What the running functions promise of everything they call.
struct Promises {
    bool returns = false;
    bool doesNotUnwind = false;
    bool progresses = false;
};

/// A call that the outside world notices, or a volatile access, and how the outside world answers.
struct Event {
    /// The callee reads or writes through a pointer that it has been given, now or earlier.
    struct Touch {
        std::size_t handle;
        Bytes bytes;
    };

    std::string callee;
    std::vector<TypedValue> arguments;
    std::optional<Snapshot> memory;
    std::vector<Touch> reads;
    std::vector<Touch> writes;
    std::vector<std::pair<Scalar, Bytes>> sharedWrites;
    std::vector<std::size_t> captures;
    Value result;
    bool hasSideEffects = false;
    bool mayNotReturn = false;
    bool mayUnwind = false;
    bool exits = false;
    bool allocates = false;
};

/// The events that a target must repeat.
struct Script {
    llvm::ArrayRef<Event> events;
    /// If not, the source went on in a way that is undefined or unknown.
    bool complete = true;
    const Observer* observer = nullptr;
};

/// Stands in for the functions that a module only declares. For a source it invents behaviour that their
/// attributes allow; for a target it repeats that behaviour, after checking that the call is the same.
class Environment {
public:
    Environment(Memory& memory, World& world, Choices& choices, Fuel& fuel)
        : m_memory(memory), m_world(world), m_choices(choices), m_fuel(fuel) {}

    void follow(Script script) { m_script = script; }

    /// The arguments end with the operands of bundles and, for an indirect call, the callee.
    Value call(const llvm::CallBase& call, std::string callee, std::vector<TypedValue> arguments,
               const Shape& result, Promises promises);
    void accessVolatile(std::string kind, std::vector<TypedValue> arguments);

    [[nodiscard]] bool wasCalled() const { return m_wasCalled; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    /// The script's first event that the target has not repeated.
    [[nodiscard]] const Event* missingEvent() const {
        return m_repeated < m_script.events.size() ? &m_script.events[m_repeated] : nullptr;
    }

private:
    /// Under some seeds, a function that has no effects and does not promise to return never does.
    void stallIfChosen(const llvm::CallBase& call, const std::string& callee, Promises promises);
    Value compute(const llvm::CallBase& call, const Event& event, const Shape& result);
    Value invent(const llvm::CallBase& call, std::uint64_t key, const Event& event, const Shape& result);
    void record(const llvm::CallBase& call, Event& event, const Shape& result, Promises promises);
    void touchHandle(Event& event, std::size_t handle, llvm::ModRefInfo use, Dice& dice);
    void touchShared(Event& event, llvm::ModRefInfo use, Dice& dice);
    const Event& repeat(const Event& actual, Promises promises);
    void perform(const Event& event);
    [[nodiscard]] bool mayTouch(const Scalar& pointer, bool writes) const;

    Memory& m_memory;
    World& m_world;
    Choices& m_choices;
    Fuel& m_fuel;
    std::vector<Event> m_events;
    /// Every argument of every event so far, and the latest of them that a callee may have kept.
    std::vector<Scalar> m_handles;
    std::vector<std::size_t> m_captured;
    Script m_script;
    std::size_t m_repeated = 0;
    bool m_wasCalled = false;
};

/// Whether the optimizer may merge, move or drop the call, so that it cannot count as an event.
bool isComputation(const llvm::CallBase& call);

std::string describe(const Event& event, ObjectLookup objects);

} // namespace culprit::helper::refinement
