#include "core/llvm/runner/Recorder.h"

#include <algorithm>
#include <unistd.h>

// The linker defines these around the section that the plugin fills.
extern "C" const culprit::probes::Site __start_culprit_sites[], __stop_culprit_sites[];

namespace culprit::runner {

protocol::Shared shared;

namespace {

constinit RecordingPause::State state;
constinit EntryWatcher entryWatcher = nullptr;
constinit std::uint64_t stretchStart = 0;

std::uint32_t numberOf(const probes::Site* site) {
    return static_cast<std::uint32_t>(site - __start_culprit_sites);
}

[[gnu::noinline]] void onAlarm(std::uint32_t probe) {
    // A prime, so that samples do not fall in step with a loop.
    constexpr std::uint64_t samplingPeriod = 4999;
    protocol::Progress& progress = shared.progress;
    if (state.tracing) {
        shared.trace.lastStep[probe] = progress.steps;
        ++shared.trace.hits[probe];
        if (progress.steps % samplingPeriod == 0)
            captureStack(shared.trace.samples[progress.samples++ % shared.trace.samples.size()]);
    }
    if (progress.steps >= state.deadline)
        endRun(protocol::Ending::StepLimit);
}

[[gnu::always_inline]] inline void hit(std::uint32_t probe) {
    protocol::Progress& progress = shared.progress;
    progress.stack[progress.depth % protocol::maxDepth] = probe;
    shared.marks[probe] |= state.mark;
    if (++progress.steps >= state.alarm) [[unlikely]]
        onAlarm(probe);
}

} // namespace

std::span<const probes::Site> allSites() {
    return {__start_culprit_sites, __stop_culprit_sites};
}

void watchEntries(EntryWatcher watcher) {
    entryWatcher = watcher;
}

void beginStretch(bool inScope) {
    const protocol::Controls& controls = shared.order.controls;
    protocol::Progress& progress = shared.progress;
    if (progress.started)
        progress.longestInvocation = std::max(progress.longestInvocation, progress.steps - stretchStart);
    stretchStart = progress.steps;
    state.mark = inScope ? protocol::executed | protocol::inScope : protocol::executed;
    state.tracing = inScope && controls.trace;
    state.avoidedBranch = inScope ? controls.avoidedBranch : protocol::none;
    state.seededFault = progress.started ? controls.seededFault : protocol::none;
    state.deadline = progress.steps + std::min(controls.stepLimit, UINT64_MAX - progress.steps);
    state.alarm = state.tracing ? 0 : state.deadline;
}

void captureStack(protocol::Moment& moment) {
    const protocol::Progress& progress = shared.progress;
    moment.step = progress.steps;
    moment.frameCount = std::min(progress.depth, static_cast<std::uint32_t>(moment.frames.size()));
    for (std::uint32_t frame = 0; frame < moment.frameCount; ++frame)
        moment.frames[frame] = progress.stack[(progress.depth - frame) % protocol::maxDepth];
}

void endRun(protocol::Ending ending) {
    shared.progress.ending = ending;
    _exit(0);
}

RecordingPause::RecordingPause() : m_paused(state), m_steps(shared.progress.steps) {
    state = {.mark = 0};
}

RecordingPause::~RecordingPause() {
    state = m_paused;
    shared.progress.steps = m_steps;
}

extern "C" {

void culpritEnter(const probes::Site* site, const void* subject) {
    ++shared.progress.depth;
    hit(numberOf(site));
    if (state.tracing) [[unlikely]]
        entryWatcher(numberOf(site), subject);
}

void culpritLeave() {
    --shared.progress.depth;
}

void culpritStatement(const probes::Site* site) {
    hit(numberOf(site));
}

std::uint32_t culpritBranch(const probes::Site* whenFalse, std::uint32_t condition) {
    const std::uint32_t first = numberOf(whenFalse);
    condition ^= first + condition == state.seededFault;
    condition ^= first + condition == state.avoidedBranch;
    hit(first + condition);
    return condition;
}

} // extern "C"

} // namespace culprit::runner
