#include "core/inspect/PipelineTrace.h"

#include "core/inspect/IrChanges.h"
#include "core/model/Conclusion.h"
#include "core/support/LineDiff.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

namespace culprit {
namespace {

RunOrder orderFor(const Job& job) {
    return {.program = job.input,
            .arguments = job.arguments + QStringList{"-S"},
            .controls = {.stepLimit = generousStepLimit(job.input),
                         .cpuMilliseconds = 60'000,
                         .memoryMebibytes = 4096}};
}

/// A pass logs under the `DEBUG_TYPE` of its files, which need not be its name.
QStringList debugTypes(const Failure& failure, const Toolchain& toolchain) {
    static const QRegularExpression definition(R"re(#define (?:DEBUG_TYPE|\w+_NAME) "([-\w]+)")re");
    QStringList types{failure.pass};
    for (const SourcePlace& frame : failure.stack)
        if (toolchain.sourceFile(frame.path).contains("/lib/Transforms/"))
            types += definition.match(QString::fromUtf8(toolchain.sourceText(frame.path))).captured(1);
    types.removeAll({});
    types.removeDuplicates();
    return types;
}

} // namespace

PipelineTrace tracePipeline(const Snapshot& snapshot, const Toolchain& toolchain,
                            const std::stop_token& stop) {
    constexpr std::uint32_t maxInvocations = 1000;
    requireReproducer(snapshot);
    const Failure& failure = *snapshot.failure;
    const Job& reproducer = *snapshot.reproducer;
    Worker worker(toolchain, stop);
    RunOrder order = orderFor(*snapshot.compilation);
    const std::uint32_t count = worker.runner.run(order).invocations;
    PipelineTrace trace{.skipped = count - std::min(count, maxInvocations)};
    order.controls.checkpoints = {protocol::Checkpoints::Kind::Invocation,
                                  static_cast<std::uint32_t>(trace.skipped), 1, maxInvocations};
    const RunResult run = worker.runner.run(order);

    // The reproducer is either the whole compilation, or the guilty pass alone on the IR that it was given.
    const bool isWhole = reproducer.arguments == snapshot.compilation->arguments;
    const QStringList guiltyLines = comparableLines(reproducer.input);
    // Invocations share the text of the IR between them.
    QString latest;
    for (auto checkpoint = run.checkpoints.begin(); checkpoint != run.checkpoints.end(); ++checkpoint) {
        const bool isLast = checkpoint + 1 == run.checkpoints.end();
        const QStringList before = comparableLines(checkpoint->ir);
        const QStringList after = !isLast           ? comparableLines(checkpoint[1].ir)
                                  : run.succeeded() ? comparableLines(run.output)
                                                    : before;
        const bool isLikeGuilty =
            checkpoint->pass == failure.pass && checkpoint->function == failure.unit && before != after;
        const bool guilty = !run.succeeded() ? isLast
                            : isWhole        ? checkpoint->index == snapshot.guiltyInvocation
                                      : isLikeGuilty && trace.guiltyInput.isEmpty() && before == guiltyLines;
        Invocation& invocation = trace.invocations.emplace_back(
            Invocation{.pass = checkpoint->pass, .function = checkpoint->function, .guilty = guilty});
        invocation.before = latest.isEmpty() ? before.join('\n') : latest;
        invocation.after = latest = before == after ? invocation.before : after.join('\n');
        if (before != after)
            invocation.diff = lineDiff(before, after);
        if (guilty)
            trace.guiltyInput = invocation.before;
    }

    RunOrder logged = orderFor(reproducer);
    trace.debugOption = "-debug-only=" + debugTypes(failure, toolchain).join(',');
    logged.arguments << trace.debugOption;
    trace.debugOutput = worker.runner.run(logged).log();
    return trace;
}

} // namespace culprit
