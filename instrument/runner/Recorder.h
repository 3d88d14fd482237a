#pragma once

#include "instrument/runner/Protocol.h"

#include <span>

// Receives the probes' calls. Its state is global because a probe has nothing else to reach it by.
namespace culprit::runner {

/// Private memory until the server maps the client's over it.
extern protocol::Shared shared;

std::span<const probes::Site> allSites();
/// A probe of optimized code reports only while its gate is zero. The quick runner has none.
std::span<std::uint8_t> allGates();

/// Called on entry to each function while tracing within the scope.
using EntryWatcher = void (*)(std::uint32_t probe, const void* subject);
void watchEntries(EntryWatcher watcher);

/// Forgets what ran before the fork.
void beginRun();

/// Begins the part of the run that belongs to one pass invocation, or to none.
void beginStretch(bool inScope);

void captureStack(protocol::Moment& moment);

[[noreturn]] void endRun(protocol::Ending ending);

/// Hides the runner's own use of LLVM from the record.
class RecordingPause {
public:
    RecordingPause();
    ~RecordingPause();
    RecordingPause(const RecordingPause&) = delete;
    RecordingPause& operator=(const RecordingPause&) = delete;

    struct State {
        std::uint8_t mark = protocol::executed;
        bool tracing = false;
        std::uint32_t avoidedBranch = protocol::none;
        std::uint32_t seededFault = protocol::none;
    };

private:
    State m_paused;
    std::int64_t m_fuel;
    std::uint32_t m_closedGates;
};

} // namespace culprit::runner
