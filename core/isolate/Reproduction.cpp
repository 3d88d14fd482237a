#include "core/isolate/Reproduction.h"

#include "core/input/ClangInput.h"
#include "core/input/ProgramVetting.h"
#include "core/oracle/CompilerFailure.h"
#include "core/oracle/RefineOracle.h"
#include "core/oracle/RunOracle.h"
#include "core/oracle/ScriptOracle.h"
#include "core/support/Error.h"

#include <QRegularExpression>

#include <csignal>

namespace culprit {
namespace {

constexpr std::uint32_t reruns = 2;

protocol::Controls generousLimits(const QByteArray& program) {
    const auto bytes = static_cast<std::uint32_t>(program.size());
    return {.stepLimit = generousStepLimit(program),
            .cpuMilliseconds = 5000 + bytes / 4,
            .memoryMebibytes = 2048 + bytes / 4096};
}

/// Whether the release's own `opt`, which is faster, runs out of time or memory too.
std::optional<FailureKind> exhaustsStockOpt(const Experiment& experiment, const Worker& worker) {
    const ProcessResult result =
        experiment.runStock({"-disable-output"}, 2 + experiment.program.size() / 50'000,
                            experiment.controls.memoryMebibytes, worker);
    if (reportsNoMemory(result.errors))
        return FailureKind::Memory;
    return result.crashed && result.exitCode == SIGKILL ? std::optional(FailureKind::Hang) : std::nullopt;
}

/// Runs the compiler without an oracle, and does not take slow for hung.
Observation compile(Experiment& experiment, Worker& worker) {
    Observation observation = observe(experiment, worker);
    if (observation.run.lost)
        throw ToolchainError("The instrumented opt was killed twice in a row.");
    if (!observation.failure || observation.failure->kind != FailureKind::Hang)
        return observation;
    if (const auto kind = exhaustsStockOpt(experiment, worker)) {
        if (kind == FailureKind::Memory) {
            observation.failure->kind = *kind;
            observation.failure->signature = memorySignature(observation.run);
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
    if (longer.verdictAgainst(*observation.failure) == Verdict::SameFailure &&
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
    for (std::uint32_t shift = 1; shift <= reruns; ++shift)
        others.emplace_back(first.experiment).controls.heapShift = shift;
    if (!compilation.legacyFlags.isEmpty()) {
        Experiment& legacy = others.emplace_back(first.experiment);
        legacy.passes.clear();
        legacy.options += compilation.legacyFlags;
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

bool definesMain(const QByteArray& program) {
    static const QRegularExpression definition(R"(^define .*@main\()", QRegularExpression::MultilineOption);
    return QString::fromUtf8(program).contains(definition);
}

/// Judges the output of a compiler that finished.
class WrongCodeSearch {
public:
    WrongCodeSearch(const Request& request, Experiment experiment, Worker& worker)
        : m_request(request), m_experiment(std::move(experiment)), m_worker(worker) {}

    Reproduction run() {
        if (m_request.oracle == OracleKind::Script)
            return consult(std::make_shared<ScriptOracle>(m_request.oracleScript),
                           "the script accepts the result");
        const bool hasMain = definesMain(m_experiment.program);
        if (m_request.oracle == OracleKind::Run && !hasMain)
            throw InputError(m_request.inputPath + " has no main function to run. Use the refine oracle.");
        if (m_request.oracle == OracleKind::Refine || !hasMain)
            return refine();

        Reproduction executed = execute();
        if (executed.observation.failure || m_request.oracle == OracleKind::Run ||
            isCOrCxx(m_request.inputPath))
            return executed;
        // Running native code cannot show poison, and the `main` of reduced IR is often not meant to run.
        Reproduction refined = refine();
        return refined.observation.failure ? refined : executed;
    }

private:
    Reproduction refine() {
        return consult(std::make_shared<RefineOracle>(), "no input was found on which the result differs");
    }

    Reproduction execute() {
        const QString& path = m_request.inputPath;
        if (const auto fault = findProgramFault(path, m_request.arguments, m_experiment.program,
                                                m_worker.service, m_worker.stop))
            return {m_experiment, {.judgement = {.reason = *fault}}};
        Reproduction result =
            consult(std::make_shared<RunOracle>(), "the optimized program behaves the same");
        if (!result.observation.failure)
            if (const auto blame =
                    blameOutsideOptimizer(path, m_request.arguments, m_worker.service, m_worker.stop))
                result.observation.judgement.reason = *blame;
        return result;
    }

    Reproduction consult(std::shared_ptr<const Oracle> oracle, const QString& whenCorrect) {
        Reproduction result{m_experiment};
        result.experiment.oracle = std::move(oracle);
        result.observation = observe(result.experiment, m_worker);
        Judgement& judgement = result.observation.judgement;
        result.experiment.hint = judgement.hint;
        judgement.reason = judgement.verdict == Judgement::Verdict::Correct
                               ? QString("The compiler finishes, and %1.").arg(whenCorrect)
                               : QString("The compiler finishes, but its result could not be judged: %1.")
                                     .arg(judgement.reason);
        return result;
    }

    const Request& m_request;
    Experiment m_experiment;
    Worker& m_worker;
};

bool failsOnEveryRerun(const Reproduction& reproduction, Worker& worker) {
    Experiment rerun = reproduction.experiment;
    for (rerun.controls.heapShift = 1; rerun.controls.heapShift <= reruns; ++rerun.controls.heapShift) {
        RunResult run = rerun.run(worker);
        const bool sameWrongCode =
            run.succeeded() && rerun.oracle && run.output == reproduction.observation.run.output;
        if (!sameWrongCode &&
            assess(rerun, std::move(run), worker).verdictAgainst(*reproduction.observation.failure) !=
                Verdict::SameFailure)
            return false;
    }
    return true;
}

} // namespace

Reproduction reproduce(const Request& request, const Compilation& compilation, Worker& worker) {
    Experiment plain{.program = compilation.program,
                     .passes = pipelineText(compilation.sequence),
                     .options = compilation.options,
                     .controls = generousLimits(compilation.program)};
    plain.controls.seededFault = request.seededFault.value_or(protocol::none);

    Reproduction result = findCompilerFailure(plain, compilation, worker);
    if (result.observation.failure && result.observation.failure->log.contains("LICM requires MemorySSA"))
        throw InputError("`licm` needs MemorySSA. Wrap it, as in `loop-mssa(licm)`.");
    if (!result.observation.failure && request.oracle == OracleKind::Crash)
        result.observation.judgement.reason = "The compiler finishes and its result is valid IR.";
    else if (!result.observation.failure)
        result = WrongCodeSearch(request, result.experiment, worker).run();
    const Judgement& judgement = result.observation.judgement;
    result.dismissal = {judgement.verdict == Judgement::Verdict::Correct ? Status::NotReproduced
                                                                         : Status::Undecided,
                        judgement.reason};
    if (result.observation.failure && !result.observation.failure->flaky)
        result.observation.failure->flaky = !failsOnEveryRerun(result, worker);
    return result;
}

} // namespace culprit
