#include "core/toolchain/RunResult.h"

#include "core/support/Json.h"

#include <cstring>
#include <span>
#include <sys/wait.h>

namespace culprit {
namespace {

QString load(const protocol::Name& name) {
    return QString::fromUtf8(name.data(), static_cast<qsizetype>(qstrnlen(name.data(), name.size())));
}

/// Visits what a ring still holds of `count` entries, oldest first.
template <typename Ring, typename Visit>
void forEachKept(const Ring& ring, std::size_t count, Visit visit) {
    for (std::size_t number = count - std::min(count, ring.size()); number < count; ++number)
        visit(ring[number % ring.size()]);
}

ProbeStack validFrames(const ProbeMap& probes, std::span<const std::uint32_t> frames) {
    ProbeStack stack;
    std::ranges::copy_if(frames, std::back_inserter(stack),
                         [&](ProbeId probe) { return probe < probes.probeCount(); });
    return stack;
}

void readCoverage(const protocol::Shared& shared, const ProbeMap& probes, RunResult& result) {
    result.statements = BitSet(probes.statementCount());
    const auto count = static_cast<ProbeId>(probes.probeCount());
    // Eight marks at a time, and among them only those that are set, so that few branches are mispredicted.
    for (ProbeId group = 0; group < count; group += sizeof(std::uint64_t)) {
        constexpr std::uint64_t inEachByte = 0x0101'0101'0101'0101;
        std::uint64_t marks = 0;
        std::memcpy(&marks, &shared.marks[group], sizeof marks);
        for (std::uint64_t left = marks & protocol::executed * inEachByte; left != 0; left &= left - 1) {
            const int shift = std::countr_zero(left);
            const ProbeId probe = group + shift / CHAR_BIT;
            if (probe >= count)
                return;
            result.statements.insert(probes.statementOf(probe));
            if ((marks >> shift & protocol::inScope) != 0)
                result.scopeProbes.push_back(probe);
        }
    }
}

RunTrace readTrace(const protocol::Shared& shared, const ProbeMap& probes) {
    const protocol::Trace& source = shared.trace;
    const auto stackOf = [&](const protocol::Moment& moment) {
        return validFrames(
            probes,
            std::span(moment.frames).first(std::min<std::size_t>(moment.frameCount, moment.frames.size())));
    };
    RunTrace trace{.steps = shared.progress.ticks};
    forEachKept(source.edits, shared.progress.edits, [&](const protocol::Moment& edit) {
        trace.edits.push_back({stackOf(edit), edit.step, edit.blame});
    });
    forEachKept(source.samples, shared.progress.samples,
                [&](const protocol::Moment& sample) { trace.samples.push_back(stackOf(sample)); });
    return trace;
}

} // namespace

QString RunResult::log() const {
    return QString::fromUtf8(errors).section("PLEASE submit a bug report", 0, 0).trimmed();
}

RunResult readRun(const protocol::Shared& shared, const ProbeMap& probes, bool hasProbes, bool isTraced) {
    const protocol::Progress& progress = shared.progress;
    ProbeStack frames;
    for (std::uint32_t frame = 0; frame < std::min(progress.depth, protocol::maxDepth); ++frame)
        frames.push_back(progress.stack[(progress.depth - frame) % protocol::maxDepth]);
    RunResult result{.ending = progress.ending,
                     .exitCode = WIFEXITED(progress.waitStatus) ? WEXITSTATUS(progress.waitStatus) : 0,
                     .signal = WIFSIGNALED(progress.waitStatus) ? WTERMSIG(progress.waitStatus) : 0,
                     .started = std::as_bytes(std::span(&progress.started, 1)).front() != std::byte{0},
                     .pass = load(progress.pass),
                     .function = load(progress.function),
                     .stack = validFrames(probes, frames),
                     .invocations = progress.invocations,
                     .edits = progress.edits,
                     .steps = progress.steps(),
                     .longestInvocation = progress.longestInvocation};
    if (hasProbes)
        readCoverage(shared, probes, result);
    if (isTraced)
        result.trace = readTrace(shared, probes);
    return result;
}

std::vector<Checkpoint> parseCheckpoints(const QByteArray& lines) {
    std::vector<Checkpoint> checkpoints;
    for (const QByteArray& line : lines.split('\n'))
        if (const QJsonObject entry = parseObject(line); !entry.isEmpty())
            checkpoints.push_back({static_cast<std::uint32_t>(entry["index"].toInteger()),
                                   entry["pass"].toString(), entry["function"].toString(),
                                   entry["ir"].toString().toUtf8()});
    return checkpoints;
}

} // namespace culprit
