#pragma once

#include "instrument/probes/Site.h"

#include <array>
#include <cstdint>

// How Culprit talks to the instrumented `opt`. The client fills in `Shared::order` and sends a line; the
// server forks, waits and answers with a line. Results are in shared memory, so they outlive a crash or a
// kill.
namespace culprit::protocol {

/// Followed by the descriptor of the shared memory.
inline constexpr const char* serveFlag = "--culprit-serve";
/// Prints a `ListingHeader`, a `ListedProbe` for each probe, and "path<TAB>name" for each function.
inline constexpr const char* listProbesFlag = "--culprit-list-probes";
/// Followed by words. Prints those that name a pass of the user's plugin, as `--print-passes` would.
inline constexpr const char* pluginPassesFlag = "--culprit-plugin-passes";

/// Comes before the verifier's words on standard error.
inline constexpr const char* complaintHeading = "The pass left invalid IR: ";

inline constexpr std::uint32_t none = UINT32_MAX;
inline constexpr std::uint32_t maxProbes = 1U << 21;
using probes::maxDepth;

struct ListingHeader {
    std::uint32_t probeCount;
};

struct ListedProbe {
    std::uint32_t function;
    std::uint32_t line;
    probes::SiteKind kind;
};

/// Zero-terminated, and cut short if need be.
using Name = std::array<char, 1024>;

/// Files in memory that stand for a run's standard streams, and one for checkpoints as lines of JSON.
struct Descriptors {
    int input;
    int output;
    int errors;
    int checkpoints;
};

/// Asks for the IR as it is before pass invocation or edit number `first`, `first + stride` and so on.
/// One or two of an invocation keep the order of uses, so that they can be run again.
struct Checkpoints {
    enum class Kind : std::uint32_t { None, Invocation, Edit };

    Kind kind = Kind::None;
    std::uint32_t first = 0;
    std::uint32_t stride = 1;
    std::uint32_t count = 0;

    [[nodiscard]] bool includes(Kind asked, std::uint32_t index) const {
        return kind == asked && index >= first && (index - first) % stride == 0 &&
               (index - first) / stride < count;
    }
};

/// A run's settings, apart from its text.
struct Controls {
    /// Probe hits allowed to one pass invocation. Unlike time, they are the same on every run.
    std::uint64_t stepLimit = UINT64_MAX;
    /// Catches loops in code without probes. Zero for no limit, as below.
    std::uint32_t cpuMilliseconds = 0;
    std::uint32_t memoryMebibytes = 0;
    /// Cuts the run off from files and programs once its first pass starts, as forcing a branch always does.
    bool isolated = false;
    /// Moves LLVM's objects to other addresses, to expose behaviour that depends on them.
    std::uint32_t heapShift = 0;
    /// Narrows the scope to this invocation.
    std::uint32_t scopeInvocation = none;
    /// From this invocation on, passes in the scope do not run.
    std::uint32_t skipsFrom = none;
    /// After a pass in the scope, the whole module is verified, and not only the unit that the pass was
    /// given.
    bool verifiesModule = false;
    /// Branch outcomes that go the other way instead: one within the scope, and one in every pass.
    std::uint32_t avoidedBranch = none;
    std::uint32_t seededFault = none;
    /// Fills in `Shared::trace` within the scope.
    bool trace = false;
    /// While tracing: the edits from `firstGuiltyEdit` on are to blame, and the run ends before `stopAtEdit`.
    std::uint32_t firstGuiltyEdit = none;
    std::uint32_t stopAtEdit = none;
    Checkpoints checkpoints;
};

struct Order {
    // The union keeps `Shared` all zeros at start, and so out of the executable file.
    union {
        char unset = 0;
        Controls controls;
    };
    /// The scope is this pass on this function. An empty name matches any.
    Name scopePass;
    Name scopeFunction;
    /// `opt`'s arguments, each ending in a zero byte.
    std::uint32_t argumentBytes;
    std::array<char, 1U << 20> arguments;
};

/// Why the runner itself ended a run.
enum class Ending : std::uint32_t { Natural, InvalidIr, StepLimit, StoppedAtEdit };

struct Progress {
    /// Probes count `fuel` down. When it falls below zero, the run has passed `lastAllowedStep`.
    std::int64_t fuel;
    std::uint64_t lastAllowedStep;
    /// Probe hits while tracing.
    std::uint64_t ticks;
    /// The steps of the longest pass invocation that finished.
    std::uint64_t longestInvocation;
    std::uint32_t invocations;
    std::uint32_t edits;
    std::uint32_t samples;
    /// The first pass has started, so the arguments and the input were accepted.
    bool started;
    Ending ending;
    int waitStatus;
    /// The latest pass invocation, and its function if it has one.
    Name pass;
    Name function;
    /// The latest probe of each active function, outermost at index 1; it wraps around.
    std::uint32_t depth;
    std::array<std::uint32_t, maxDepth> stack;

    [[nodiscard]] std::uint64_t steps() const { return lastAllowedStep - fuel; }
};

/// The call stack at a sample or an edit of the IR.
struct Moment {
    /// In ticks.
    std::uint64_t step;
    /// The edited instruction or global; only ever compared.
    const void* subject;
    bool createsSubject;
    /// 0 if blameless, 1 for an offending edit, and one more for each operand further away.
    std::uint8_t blame;
    std::uint32_t frameCount;
    /// Innermost first.
    std::array<std::uint32_t, 58> frames;
};

struct Trace {
    /// Rings that keep the latest entries.
    std::array<Moment, 1U << 14> edits;
    std::array<Moment, 1U << 8> samples;
};

/// Bits of `Shared::marks`.
inline constexpr std::uint8_t executed = 1;
inline constexpr std::uint8_t inScope = 2;

struct alignas(4096) Shared {
    std::array<std::uint8_t, maxProbes> marks;
    Progress progress;
    Descriptors descriptors;
    Order order;
    Trace trace;
};

} // namespace culprit::protocol
