#pragma once

#include "core/input/ClangInput.h"
#include "core/input/Compilation.h"
#include "core/oracle/Experiment.h"
#include "core/oracle/OptJob.h"
#include "core/oracle/RefineOracle.h"
#include "core/oracle/RunOracle.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Random.h"
#include "core/toolchain/LitTests.h"
#include "core/tools/Reproduce.h"
#include "tests/support/ModuleParts.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace culprit {

/// A small input, and where it is from.
struct Sample {
    QString origin;
    QString fileName;
    QByteArray text;
    QStringList arguments;
};

/// A sample that the compiler changes, and changes correctly.
struct HealthyRun {
    Sample sample;
    Compilation compilation;
    Experiment experiment;
    QByteArray output;
    /// Those executed within its passes, in order.
    std::vector<ProbeId> probes;

    [[nodiscard]] bool executed(ProbeId probe) const { return std::ranges::binary_search(probes, probe); }
};

/// One function of a regression test, with the arguments of one of its plain RUN lines.
inline std::optional<Sample> drawFunction(const QString& path, Random& random) {
    constexpr qsizetype maxLines = 150;
    static const QRegularExpression unusual(
        "print|debug|stats|remark|verify|disable-output|summary|profile|pgo|default<|lto|^-O|bisect|dump");
    const QString test = QString::fromUtf8(readFile(path));
    QList<QStringList> runs = litRuns(test);
    runs.removeIf([](const QStringList& run) { return !run.filter(unusual).isEmpty(); });
    if (runs.isEmpty())
        return std::nullopt;
    const ModuleParts parts(test);
    if (parts.functions().isEmpty())
        return std::nullopt;
    const QString function = random.pick(parts.functions());
    const QString text = parts.extract(function);
    if (text.count('\n') > maxLines || text.contains("@main("))
        return std::nullopt;
    QStringList arguments = random.pick(runs);
    arguments.removeAll("-S");
    return Sample{path.section("/llvm/test/", -1) + ' ' + function, "input.ll", text.toUtf8(), arguments};
}

/// One of the C programs, at an optimization level or under a long sequence.
inline Sample drawProgram(const QString& path, Random& random) {
    static const QList<QStringList> pipelines{
        {"-O2"},
        {"-passes=function(sroa,early-cse,simplifycfg),ipsccp,cgscc(inline),function(instcombine<no-verify-"
         "fixpoint>,jump-threading,correlated-propagation,reassociate,loop-mssa(loop-rotate,licm),loop("
         "indvars,"
         "loop-idiom,loop-deletion),gvn,dse,simplifycfg)"},
        {"-passes=function(mem2reg,simplifycfg,tailcallelim,loop-mssa(loop-rotate,simple-loop-unswitch<"
         "nontrivial>),sccp,loop(indvars),loop-unroll,early-cse<memssa>,constraint-elimination,memcpyopt,"
         "bdce,"
         "instsimplify,adce),globalopt,deadargelim"},
    };
    return {QFileInfo(path).fileName(), "input.c", readFile(path), random.pick(pipelines)};
}

inline QString saveSample(const Sample& sample, const QString& folder) {
    const QString path = folder + '/' + sample.fileName;
    writeFile(path, sample.text);
    return path;
}

inline std::optional<HealthyRun> runHealthy(const Sample& sample, const QTemporaryDir& scratch,
                                            Worker& worker) {
    const bool isProgram = isCOrCxx(sample.fileName);
    HealthyRun result{sample};
    try {
        result.compilation =
            loadCompilations({saveSample(sample, scratch.path()), sample.arguments}, worker).front();
    } catch (const InputError&) {
        return std::nullopt;
    }
    const Compilation& compilation = result.compilation;
    if (!compilation.legacyFlags.isEmpty())
        return std::nullopt;
    result.experiment = {
        .job = optJob(compilation.program, pipelineText(compilation.sequence), compilation.options),
        .controls = {.stepLimit = 3'000'000, .cpuMilliseconds = 3000, .memoryMebibytes = 1024},
        .quick = true};
    if (isProgram)
        result.experiment.oracle = std::make_shared<RunOracle>();
    else
        result.experiment.oracle = std::make_shared<RefineOracle>();
    // Tracing counts the edits, and keeps the parser out of the scope.
    result.experiment.controls.trace = true;
    RunResult run = result.experiment.run(worker);
    result.experiment.controls.trace = false;
    if (!run.succeeded() || run.edits == 0 || run.output == compilation.program ||
        result.experiment.judge(run.output, worker).verdict != Correctness::Correct)
        return std::nullopt;
    // Most faults that loop are then given up at little cost.
    result.experiment.controls.stepLimit = 4 * run.longestInvocation + 50'000;
    result.output = std::move(run.output);
    result.probes = std::move(run.scopeProbes);
    return result;
}

} // namespace culprit
