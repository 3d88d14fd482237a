#include "core/reduce/Extraction.h"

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
    // In a program that runs, an alarm need not be about what the user sees.
    if (request.oracle == OracleKind::Refine ||
        (request.oracle == OracleKind::Auto && !compilation.source && !definesMain(compilation.program)))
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
    for (const auto& [callees, callers] : {std::pair(false, false), {true, false}, {true, true}}) {
        const QJsonObject order{{"ir", QString::fromUtf8(ir)},
                                {"function", function},
                                {"callees", callees},
                                {"callers", callers}};
        const QByteArray part = helper.call("extract", order)["ir"].toString().toUtf8();
        if (part.isEmpty())
            break;
        if (!extracts.contains(part))
            extracts += part;
    }
    return extracts;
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
        part.codeGenerator = Compilation::CodeGenerator::None;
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
        if (!compilation.sequence.empty() &&
            compilation.program.count('\n') > (request.reduce ? smallProgramLines : largeProgramLines))
            if (const auto part = reproduceByExtraction(request, compilation, worker))
                return *part;
        attempt = {compilation, reproduce(request, compilation, worker)};
        attempt.compilation.notes += attempt.reproduction.notes;
        if (attempt.failure())
            break;
    }
    return attempt;
}

} // namespace culprit
