#include "core/isolate/Reproduction.h"

#include "core/isolate/WrongCode.h"
#include "core/oracle/CompilerFailure.h"
#include "core/oracle/OptJob.h"
#include "core/support/Error.h"

#include <csignal>

namespace culprit {
namespace {

constexpr std::uint32_t reruns = 2;
/// Some seconds. A run this long is not repeated on the off chance that it fails with another heap.
constexpr std::uint64_t longRunSteps = 100'000'000;

protocol::Controls generousLimits(const QByteArray& program) {
    const auto bytes = static_cast<std::uint32_t>(program.size());
    return {.stepLimit = generousStepLimit(program),
            .cpuMilliseconds = 5000 + bytes / 4,
            .memoryMebibytes = 2048 + bytes / 4096};
}

/// Whether the release's own `opt`, which is faster, runs out of time or memory too.
std::optional<FailureKind> exhaustsStockOpt(const Experiment& experiment, const Worker& worker) {
    const ProcessResult result =
        experiment.runStock({"-disable-output"}, 2 + experiment.job.input.size() / 50'000,
                            experiment.controls.memoryMebibytes, worker);
    if (reportsNoMemory(result.errors))
        return FailureKind::Memory;
    return result.crashed && result.exitCode == SIGKILL ? std::optional(FailureKind::Hang) : std::nullopt;
}

/// Runs the compiler without an oracle, and does not take slow for hung.
Observation compile(Experiment& experiment, Worker& worker) {
    Observation observation = observe(experiment, worker);
    if (observation.run.lost)
        throw ToolchainError(Message::tr("The instrumented opt was killed twice in a row."));
    if (!observation.failure || observation.failure->kind != FailureKind::Hang)
        return observation;
    if (const auto kind = exhaustsStockOpt(experiment, worker)) {
        if (kind == FailureKind::Memory) {
            observation.failure->kind = *kind;
            observation.failure->signature.cause = Signature::Cause::Memory;
        }
        return observation;
    }
    constexpr std::uint32_t farLonger = 100;
    Experiment patient = experiment;
    patient.controls.stepLimit *= farLonger;
    patient.controls.cpuMilliseconds *= farLonger / 4;
    Observation longer = observe(patient, worker);
    // Stock opt lacks a hang of the user's own code. Once that is confirmed, later runs need not wait so
    // long.
    if (longer.verdictAgainst(*observation.failure) == RunVerdict::SameFailure &&
        longer.failure->kind == FailureKind::Hang && longer.run.invocations == observation.run.invocations)
        return observation;
    experiment = patient;
    return longer;
}

/// The first of the ways to run the compilation in which the compiler itself fails, or else the plain way.
Reproduction findCompilerFailure(const Experiment& plain, const Compilation& compilation, Worker& worker) {
    Reproduction first{plain};
    first.observation = compile(first.experiment, worker);
    if (first.observation.failure)
        return first;

    std::vector<Experiment> others;
    for (std::uint32_t shift = 1; shift <= reruns && first.observation.run.steps < longRunSteps; ++shift)
        others.emplace_back(first.experiment).controls.heapShift = shift;
    if (!compilation.legacyFlags.isEmpty()) {
        Experiment& legacy = others.emplace_back(first.experiment);
        legacy.job.arguments = compilation.options + compilation.legacyFlags;
    }
    for (Experiment& other : others) {
        Observation observation = compile(other, worker);
        const bool refused = !observation.run.started && observation.run.exitCode != 0;
        if (observation.failure && !refused) {
            observation.failure->flaky = other.controls.heapShift != 0;
            return {std::move(other), std::move(observation)};
        }
    }
    return first;
}

/// A pass can break what lies outside its own unit, such as its callers. The pass that trips over that is
/// innocent.
void lookForEarlierDamage(Reproduction& reproduction, Worker& worker) {
    const RunResult& run = reproduction.observation.run;
    Experiment experiment = reproduction.experiment;
    if (run.invocations < 2)
        return;
    // A checkpoint is written only for a valid module.
    experiment.controls.checkpoints = {protocol::Checkpoints::Kind::Invocation, run.invocations - 1, 1, 1};
    if (!experiment.run(worker).checkpoints.empty())
        return;
    experiment.controls.checkpoints = {};
    experiment.controls.verifiesModule = true;
    if (Observation observation = observe(experiment, worker);
        observation.failure && observation.failure->kind == FailureKind::InvalidIr)
        reproduction = {std::move(experiment), std::move(observation)};
}

bool failsOnEveryRerun(const Reproduction& reproduction, Worker& worker) {
    const bool isLong = reproduction.observation.run.steps >= longRunSteps;
    Experiment rerun =
        isLong && reproduction.guilty ? reproduction.guilty->experiment : reproduction.experiment;
    for (rerun.controls.heapShift = 1; rerun.controls.heapShift <= reruns; ++rerun.controls.heapShift) {
        RunResult run = rerun.run(worker);
        const bool sameWrongCode =
            run.succeeded() && rerun.oracle && run.output == reproduction.observation.run.output;
        if (!sameWrongCode &&
            assess(rerun, std::move(run), worker).verdictAgainst(*reproduction.observation.failure) !=
                RunVerdict::SameFailure)
            return false;
    }
    return true;
}

} // namespace

Reproduction failingInStockTool(const Job& job, const Failure& failure) {
    return {.experiment = {job}, .observation = {.failure = failure}, .isStock = true};
}

Reproduction optimize(const Request& request, const Compilation& compilation, Worker& worker) {
    Experiment plain{.job =
                         optJob(compilation.program, pipelineText(compilation.sequence), compilation.options),
                     .controls = generousLimits(compilation.program),
                     .printsResult = request.oracle != OracleKind::Crash};
    plain.controls.seededFault = request.seededFault.value_or(protocol::none);
    Reproduction result = findCompilerFailure(plain, compilation, worker);
    const std::optional<Failure>& failure = result.observation.failure;
    if (!failure)
        return result;
    if (failure->log.contains("LICM requires MemorySSA"))
        throw InputError(Message::tr("`licm` needs MemorySSA. Wrap it, as in `loop-mssa(licm)`."));
    result.experiment.printsResult = false;
    if (!isExhaustion(failure->kind) && !failure->flaky)
        lookForEarlierDamage(result, worker);
    return result;
}

Reproduction judgeCommand(const Request& request, const Compilation& compilation, Reproduction optimized,
                          const CommandRun& command, Worker& worker) {
    Reproduction result = std::move(optimized);
    if (command.failure)
        return failingInStockTool(command.job, *command.failure);
    if (!result.observation.failure && request.oracle == OracleKind::Crash)
        result.dismissal = {Status::NotReproduced,
                            command.backEnd
                                ? Message::tr("The compiler finishes, code generation included.")
                                : Message::tr("The compiler finishes and its result is valid IR.")};
    else if (!result.observation.failure)
        result = findWrongCode(request, compilation, result, command, worker);
    if (auto& failure = result.observation.failure; failure && !failure->flaky && !result.isStock)
        failure->flaky = !failsOnEveryRerun(result, worker);
    return result;
}

} // namespace culprit
