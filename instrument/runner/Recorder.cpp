#include "instrument/runner/Recorder.h"

#include <algorithm>
#include <sys/mman.h>
#include <unistd.h>

// The linker defines these around the sections that the plugin fills.
extern "C" const culprit::probes::Site __start_culprit_sites[], __stop_culprit_sites[];
extern "C" [[gnu::weak]] std::uint8_t __start_culprit_gates[], __stop_culprit_gates[];

/// Set by the probe at the entry of an optimized function of the IR.
extern "C" const void* culpritSubject;
const void* culpritSubject = nullptr;

namespace culprit::runner {

protocol::Shared shared;

namespace {

constinit RecordingPause::State state;
constinit EntryWatcher entryWatcher = nullptr;
constinit std::uint64_t stretchStart = 0;

std::uint32_t numberOf(const probes::Site* site) {
    return static_cast<std::uint32_t>(site - __start_culprit_sites);
}

/// The gates that were closed outside the scope, in order.
constinit std::array<std::uint32_t, protocol::maxProbes> closedGates{};
constinit std::uint32_t closedGateCount = 0;
constexpr std::int64_t fullTank = INT64_MAX / 2;

/// Before any of LLVM's own constructors.
[[gnu::constructor(101)]] void exportToGatedProbes() {
    shared.progress.fuel = fullTank;
    asm(".globl culpritFuel, culpritDepth, culpritStack; .set culpritFuel, %c0; .set culpritDepth, %c1;"
        ".set culpritStack, %c2" ::"i"(&shared.progress.fuel),
        "i"(&shared.progress.depth), "i"(&shared.progress.stack));
}

[[gnu::always_inline]] inline std::uint32_t& latestProbe() {
    return shared.progress.stack[shared.progress.depth % protocol::maxDepth];
}

void reopenGatesFrom(std::uint32_t first) {
    while (closedGateCount > first)
        __start_culprit_gates[closedGates[--closedGateCount]] = 0;
}

[[gnu::noinline]] void tick() {
    // A prime, so that samples do not fall in step with a loop.
    constexpr std::uint64_t samplingPeriod = 4999;
    protocol::Progress& progress = shared.progress;
    if (++progress.ticks % samplingPeriod == 0)
        captureStack(shared.trace.samples[progress.samples++ % shared.trace.samples.size()]);
}

[[gnu::always_inline]] inline void record(std::uint32_t probe) {
    latestProbe() = probe;
    shared.marks[probe] |= state.mark;
    if (state.tracing) [[unlikely]]
        tick();
}

[[gnu::always_inline]] inline void hit(std::uint32_t probe) {
    record(probe);
    if (--shared.progress.fuel < 0) [[unlikely]]
        endRun(protocol::Ending::StepLimit);
}

/// The outcome that a condition is to take.
[[gnu::always_inline]] inline std::uint32_t steer(std::uint32_t whenFalse, std::uint32_t condition) {
    condition ^= whenFalse + condition == state.seededFault;
    return condition ^ (whenFalse + condition == state.avoidedBranch);
}

/// For a gate that stays open, so that its probe reports every time. A tail call would skip
/// restoring the registers.
[[gnu::no_caller_saved_registers, gnu::noinline, clang::disable_tail_calls]] void passOpenGate() {
    std::uint32_t probe = latestProbe();
    const probes::SiteKind kind = allSites()[probe].kind;
    if (const std::uint32_t condition = kind == probes::SiteKind::BranchTrue;
        condition != 0 || kind == probes::SiteKind::BranchFalse)
        probe = probe - condition + steer(probe - condition, condition);
    record(probe);
    if (state.tracing && kind == probes::SiteKind::Entry)
        entryWatcher(probe, culpritSubject);
}

} // namespace

std::span<const probes::Site> allSites() {
    return {__start_culprit_sites, __stop_culprit_sites};
}

void watchEntries(EntryWatcher watcher) {
    entryWatcher = watcher;
}

std::span<std::uint8_t> allGates() {
    return {__start_culprit_gates, __stop_culprit_gates};
}

void beginRun() {
    // Two calls cost less than a fault on each page. They only save time, so they may fail.
    madvise(shared.marks.data(), allSites().size(), MADV_POPULATE_READ);
    madvise(allGates().data(), allGates().size(), MADV_POPULATE_READ);
    std::ranges::fill(allGates(), 0);
    closedGateCount = 0;
}

void beginStretch(bool inScope) {
    const protocol::Controls& controls = shared.order.controls;
    protocol::Progress& progress = shared.progress;
    const std::uint64_t steps = progress.steps();
    if (progress.started)
        progress.longestInvocation = std::max(progress.longestInvocation, steps - stretchStart);
    stretchStart = steps;
    if (inScope)
        reopenGatesFrom(0);
    state.mark = inScope ? protocol::executed | protocol::inScope : protocol::executed;
    state.tracing = inScope && controls.trace;
    state.avoidedBranch = inScope ? controls.avoidedBranch : protocol::none;
    state.seededFault = progress.started ? controls.seededFault : protocol::none;
    progress.fuel = static_cast<std::int64_t>(std::min<std::uint64_t>(controls.stepLimit, fullTank)) - 1;
    progress.lastAllowedStep = steps + progress.fuel;
}

void captureStack(protocol::Moment& moment) {
    const protocol::Progress& progress = shared.progress;
    moment.step = progress.ticks;
    moment.frameCount = std::min(progress.depth, static_cast<std::uint32_t>(moment.frames.size()));
    for (std::uint32_t frame = 0; frame < moment.frameCount; ++frame)
        moment.frames[frame] = progress.stack[(progress.depth - frame) % protocol::maxDepth];
}

void endRun(protocol::Ending ending) {
    shared.progress.ending = ending;
    _exit(0);
}

RecordingPause::RecordingPause()
    : m_paused(state), m_fuel(shared.progress.fuel), m_closedGates(closedGateCount) {
    state = {.mark = 0};
    // A run can end during the pause, and its count of steps must still be right.
    shared.progress.lastAllowedStep += fullTank - m_fuel;
    shared.progress.fuel = fullTank;
}

RecordingPause::~RecordingPause() {
    reopenGatesFrom(m_closedGates);
    state = m_paused;
    shared.progress.lastAllowedStep -= fullTank - m_fuel;
    shared.progress.fuel = m_fuel;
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
    condition = steer(first, condition);
    hit(first + condition);
    return condition;
}

/// The probe has put its number on the stack. This calls no ordinary function, so it has few registers to
/// save.
[[gnu::no_caller_saved_registers, gnu::force_align_arg_pointer, clang::disable_tail_calls]] void
culpritOpenGate() {
    const std::uint32_t probe = latestProbe();
    const protocol::Controls& controls = shared.order.controls;
    if (state.tracing || probe == controls.avoidedBranch || probe == controls.seededFault) [[unlikely]] {
        passOpenGate();
        return;
    }
    shared.marks[probe] |= state.mark;
    __start_culprit_gates[probe] = 1;
    if ((state.mark & protocol::inScope) == 0)
        closedGates[closedGateCount++] = probe;
}

[[gnu::force_align_arg_pointer]] void culpritOutOfFuel() {
    endRun(protocol::Ending::StepLimit);
}

} // extern "C"

} // namespace culprit::runner
