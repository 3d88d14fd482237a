#include "core/reduce/Extraction.h"

#include "core/ir/Edits.h"
#include "core/ir/ModuleFacts.h"
#include "core/oracle/CompilerFailure.h"
#include "core/oracle/OptJob.h"
#include "core/oracle/RefineOracle.h"

namespace culprit {
namespace {

/// Only a guess, since a slow pass may look hung.
std::optional<Failure> screen(const Request& request, const Compilation& compilation, Worker& worker) {
    const auto kibibytes = static_cast<std::uint32_t>(compilation.program.size() >> 10);
    Experiment experiment{
        .job = optJob(compilation.program, pipelineText(compilation.sequence), compilation.options),
        .controls = {.stepLimit = 200'000'000 + std::uint64_t{100'000} * kibibytes,
                     .cpuMilliseconds = 10'000 + 250 * kibibytes,
                     .memoryMebibytes = 2048 + kibibytes / 4}};
    // In a program that runs, an alarm need not be about what the user sees.
    if (request.oracle == OracleKind::Refine || (request.oracle == OracleKind::Auto && !compilation.source &&
                                                 !factsOf(compilation.program, worker.helper)->definesMain()))
        experiment.oracle = std::make_shared<RefineOracle>();
    experiment.quick = true;
    Observation observation = observe(experiment, worker);
    experiment.quick = false;
    if (!observation.failure)
        observation = assess(experiment, std::move(observation.run), worker);
    return observation.failure;
}

} // namespace

QString functionNamedBy(const Mismatch& counterexample) {
    return counterexample.subject.mid(1).remove('"');
}

QByteArrayList extractsOf(const QByteArray& ir, const QString& function, IrHelper& helper) {
    QByteArrayList extracts;
    try {
        for (const Relatives relatives : {Relatives::None, Relatives::Callees, Relatives::CalleesAndCallers})
            if (const QByteArray part = extractFunction(ir, function, relatives, helper);
                !part.isEmpty() && !extracts.contains(part))
                extracts += part;
        return extracts;
    } catch (const HelperError&) {
        return extracts;
    }
}

std::optional<Attempt> reproduceByExtraction(const Request& request, const Compilation& compilation,
                                             Worker& worker) {
    const std::optional<Failure> failure = screen(request, compilation, worker);
    if (!failure)
        return std::nullopt;
    const QString function = failure->mismatch ? functionNamedBy(*failure->mismatch) : failure->unit;
    Request exact = request;
    exact.oracle = failure->mismatch ? OracleKind::Refine : OracleKind::Crash;
    for (const QByteArray& ir : extractsOf(compilation.program, function, worker.helper)) {
        Compilation part = compilation;
        part.program = ir;
        part.tool = ToolKind::Opt;
        part.notes += Message::tr("The failure lies in @%1, so only %2 of the module's %3 lines were kept.")
                          .arg(function, part.program.count('\n'), compilation.program.count('\n'));
        const Reproduction optimized = optimize(exact, part, worker);
        const CommandRun command{.stages = {Stage::Optimizer},
                                 .artifact = {optimized.observation.run.output}};
        Attempt attempt{part, judgeCommand(exact, part, optimized, command, worker)};
        if (attempt.failure() && isSameFailure(*attempt.failure(), *failure))
            return attempt;
    }
    return std::nullopt;
}

} // namespace culprit
