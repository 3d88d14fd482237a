#include "core/reduce/Extraction.h"

#include "core/input/ClangInput.h"
#include "core/oracle/CompilerFailure.h"
#include "core/oracle/RefineOracle.h"

namespace culprit {
namespace {

/// Only a guess, since a slow pass may look hung.
std::optional<Failure> screen(const Request& request, const Compilation& compilation, Worker& worker) {
    const auto kibibytes = static_cast<std::uint32_t>(compilation.program.size() >> 10);
    Experiment experiment{.program = compilation.program,
                          .passes = pipelineText(compilation.sequence),
                          .options = compilation.options,
                          .controls = {.stepLimit = 200'000'000 + std::uint64_t{100'000} * kibibytes,
                                       .cpuMilliseconds = 10'000 + 250 * kibibytes,
                                       .memoryMebibytes = 2048 + kibibytes / 4}};
    if (request.oracle == OracleKind::Refine ||
        (request.oracle == OracleKind::Auto && !isCOrCxx(request.inputPath)))
        experiment.oracle = std::make_shared<RefineOracle>();
    experiment.quick = true;
    Observation observation = observe(experiment, worker);
    experiment.quick = false;
    if (!observation.failure)
        observation = assess(experiment, std::move(observation.run), worker);
    return observation.failure;
}

} // namespace

std::optional<Attempt> reproduceByExtraction(const Request& request, const Compilation& compilation,
                                             Worker& worker) {
    const std::optional<Failure> failure = screen(request, compilation, worker);
    if (!failure)
        return std::nullopt;
    const QString function =
        failure->mismatch ? failure->mismatch->subject.mid(1).remove('"') : failure->unit;
    Request exact = request;
    exact.oracle = failure->mismatch ? OracleKind::Refine : OracleKind::Crash;
    QByteArray previous;
    for (const auto& [callees, callers] : {std::pair(false, false), {true, false}, {true, true}}) {
        const QJsonObject order{{"ir", QString::fromUtf8(compilation.program)},
                                {"function", function},
                                {"callees", callees},
                                {"callers", callers}};
        Compilation part = compilation;
        part.program = worker.service.call("extract", order)["ir"].toString().toUtf8();
        if (part.program.isEmpty())
            break;
        if (std::exchange(previous, part.program) == part.program)
            continue;
        part.notes += QString("The failure lies in @%1, so only %2 of the module's %3 lines were kept.")
                          .arg(function, QString::number(part.program.count('\n')),
                               QString::number(compilation.program.count('\n')));
        Attempt attempt{part, reproduce(exact, part, worker)};
        if (attempt.failure() && isSameFailure(*attempt.failure(), *failure))
            return attempt;
    }
    return std::nullopt;
}

Attempt reproduceFirst(const Request& request, const std::vector<Compilation>& compilations, Worker& worker) {
    Attempt attempt;
    for (const Compilation& compilation : compilations) {
        if (compilation.program.count('\n') > (request.reduce ? smallProgramLines : largeProgramLines))
            if (const auto part = reproduceByExtraction(request, compilation, worker))
                return *part;
        attempt = {compilation, reproduce(request, compilation, worker)};
        if (attempt.failure())
            break;
    }
    return attempt;
}

} // namespace culprit
