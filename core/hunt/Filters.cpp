#include "core/hunt/Filters.h"

#include "core/oracle/PermissiveOptions.h"

#include <QRegularExpression>

namespace culprit {

std::optional<Message> misuseIn(const Observation& observation) {
    const Signature& signature = observation.failure->signature;
    if (!observation.run.started)
        return Message::tr("opt refuses the input or the arguments");
    // Asking a scalable vector for its size is always the caller's mistake.
    if (signature.cause == Signature::Cause::ExitStatus ||
        (signature.cause == Signature::Cause::FatalError &&
         !signature.detail.contains("Invalid size request")))
        return Message::tr("LLVM reports it on purpose");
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

std::optional<Message> objectionTo(const Observation& observation, const ModuleFacts& module,
                                   const QStringList& arguments, bool stockToolAgrees) {
    static const QRegularExpression withScalableVectors("^($|aarch64|arm64|riscv)");
    const Failure& failure = *observation.failure;
    if (failure.flaky)
        return Message::tr("it does not fail on every run");
    if (failure.kind == FailureKind::WrongCode && (module.hasUndef || failure.mismatch->usesUndef))
        return Message::tr("it is wrong only for undef");
    if (module.hasScalableVectors && !module.triple.contains(withScalableVectors))
        return Message::tr("the target has no scalable vectors");
    if (failure.kind == FailureKind::WrongCode && !permissiveOptionAmong(arguments).isEmpty())
        return Message::tr("an option allows it by design");
    // Our opt mixes objects with and without assertions. Only a failed check speaks for itself.
    const Signature::Cause cause = failure.signature.cause;
    if (!stockToolAgrees && cause != Signature::Cause::Assertion && cause != Signature::Cause::Unreachable)
        return Message::tr("the release's own opt does not fail");
    return misuseIn(observation);
}

} // namespace culprit
