#include "core/hunt/Misuse.h"

#include "core/oracle/PermissiveOptions.h"

#include <QRegularExpression>

namespace culprit {

std::optional<QString> misuseIn(const Observation& observation) {
    const QString& signature = observation.failure->signature;
    if (!observation.run.started)
        return "opt refuses the input or the arguments";
    // Asking a scalable vector for its size is always the caller's mistake.
    if (signature.startsWith("Exit status") ||
        (signature.startsWith("Fatal error") && !signature.contains("Invalid size request")))
        return "LLVM reports it on purpose";
    return std::nullopt;
}

bool failsInRelease(const Reproduction& reproduction, Worker& worker) {
    const Experiment& experiment = reproduction.experiment;
    constexpr int cpuSeconds = 2;
    constexpr int memoryMebibytes = 4096;
    const ProcessResult result = experiment.runStock({"-S", "-verify-each", "-disable-symbolication"},
                                                     cpuSeconds, memoryMebibytes, worker);
    if (!result.succeeded())
        return result.crashed;
    return experiment.oracle && experiment.judge(result.output, worker).verdict == Correctness::Wrong;
}

std::optional<QString> objectionTo(const Reproduction& reduced, bool failsInRelease,
                                   const ToolchainSpec& toolchain) {
    static const QRegularExpression undef(R"(\bundef\b|[?]{2})");
    const Failure& failure = *reduced.observation.failure;
    if (failure.flaky)
        return "it does not fail on every run";
    if (failure.kind == FailureKind::WrongCode && (QString::fromUtf8(reduced.experiment.program) +
                                                   failure.mismatch->inputs + failure.mismatch->expected)
                                                      .contains(undef))
        return "it is wrong only for undef";
    static const QRegularExpression withoutScalableVectors(R"(target triple = "(?!aarch64|arm64|riscv))");
    if (const QString ir = QString::fromUtf8(reduced.experiment.program);
        ir.contains("<vscale x") && ir.contains(withoutScalableVectors))
        return "the target has no scalable vectors";
    if (failure.kind == FailureKind::WrongCode && !permissiveOptionAmong(reduced.experiment.arguments()).isEmpty())
        return "an option allows it by design";
    // Our opt mixes objects with and without assertions. Only a failed check speaks for itself.
    const bool isCheck =
        failure.signature.startsWith("Assertion") || failure.signature.startsWith("Unreachable");
    if (!failsInRelease && !isCheck && !toolchain.isOwn())
        return "the release's own opt does not fail";
    return misuseIn(reduced.observation);
}

} // namespace culprit
