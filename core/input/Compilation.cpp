#include "core/input/Compilation.h"

#include "core/input/ClangInput.h"
#include "core/input/OptArguments.h"
#include "core/input/Pipeline.h"
#include "core/input/Refusals.h"
#include "core/input/SourceProgram.h"
#include "core/ir/ModuleFacts.h"
#include "core/support/Files.h"
#include "core/support/Limits.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>
#include <QTextStream>

#include <csignal>

namespace culprit {
namespace {

/// The output of a run that only reads and prints, so that any failure is the input's.
template <typename Refusal>
QByteArray askOpt(RunOrder order, const Message& subject, Worker& worker) {
    constexpr qsizetype shownCharacters = 1000;
    constexpr qsizetype bytesPerMillisecond = 200;
    order.controls.memoryMebibytes = limits::toolMemoryMebibytes;
    order.controls.cpuMilliseconds =
        static_cast<std::uint32_t>(10'000 + order.program.size() / bytesPerMillisecond);
    order.coverage = false;
    const RunResult result = worker.runner.run(order);
    if (result.lost)
        throw ToolchainError(
            Message::tr("The instrumented opt does not run. Remove the toolchain, and add it again."));
    if (result.succeeded())
        return result.output;
    if (result.signal == SIGPROF)
        throw Refusal(Message::lines({subject, Message::tr("LLVM does not finish reading it.")}), {});
    if (result.signal == SIGSEGV)
        throw Refusal(
            Message::lines(
                {subject,
                 Message::tr(
                     "LLVM crashes while reading it, before any pass runs. It may be nested too deeply.")}),
            {});
    QString log = result.log().remove(QRegularExpression("^opt: ", QRegularExpression::MultilineOption));
    throw Refusal(subject, log.replace("<stdin>:", "line ").left(shownCharacters));
}

/// The pass writes where this metadata says, and IR may be a stranger's.
void refuseNamedOutputs(const Compilation& compilation, IrHelper& helper) {
    if (pipelineText(compilation.sequence).contains("insert-gcov-profiling") &&
        factsOf(compilation.program, helper)->namedMetadata.contains("llvm.gcov"))
        throw InputError(
            Message::tr("The IR's `!llvm.gcov` names files that every run would overwrite. Leave it out."));
}

/// Of brackets in IR text, which LLVM reads by recursion.
qsizetype deepestNesting(const QByteArray& ir) {
    qsizetype depth = 0;
    qsizetype deepest = 0;
    for (qsizetype index = 0; index < ir.size(); ++index) {
        const char letter = ir[index];
        if (letter == '"' || letter == ';')
            index = ir.indexOf(letter == ';' ? '\n' : '"', index + 1);
        else if (letter == '(' || letter == '[' || letter == '{' || letter == '<')
            deepest = std::max(deepest, ++depth);
        else if (letter == ')' || letter == ']' || letter == '}' || letter == '>')
            --depth;
        if (index < 0)
            break;
    }
    return deepest;
}

std::vector<Compilation> loadForOpt(const QString& path, const TranslatedSource& source, Worker& worker) {
    const PassCatalog& catalog = worker.toolchain.passes();
    const OptArguments parsed = parseOptArguments(source.optArguments, catalog);
    const QByteArray program = normalizeIr(source.ir, path, parsed.options, worker);

    // The target adds passes of its own to an alias, so the lines that name it take part.
    QByteArray target;
    for (const char* heading : {"\ntarget datalayout = ", "\ntarget triple = "})
        if (const qsizetype start = program.indexOf(heading); start >= 0)
            target += program.mid(start, program.indexOf('\n', start + 1) - start);
    const auto print = [&](const QString& passes) {
        const QStringList printing{"-passes=" + passes, "-print-pipeline-passes", "-disable-verify",
                                   "-disable-pipeline-verification", "-disable-output"};
        return QString::fromUtf8(askOpt<Refused>({target, printing + parsed.options},
                                                 Message::tr("opt rejects the arguments:"), worker));
    };
    const Compilation typed{program, parseSequence(parsed.passes, catalog), parsed.options,
                            parsed.legacyFlags, source.notes + parsed.notes};
    refuseGraphPasses(typed.sequence);
    refuseNamedOutputs(typed, worker.helper);
    // Finds bad options and pass parameters.
    print(pipelineText(typed.sequence));
    std::vector<Compilation> compilations{typed};
    if (!parsed.diagnostics.isEmpty()) {
        Compilation& verbose = compilations.emplace_back(typed);
        verbose.options += parsed.diagnostics;
        verbose.notes += Message::tr("It did not fail that way, so `%1` was used after all.")
                             .arg(parsed.diagnostics.join(' '));
    }
    if (std::ranges::none_of(typed.sequence, PassCatalog::isAlias, &Step::name))
        return compilations;

    Compilation expanded = typed;
    expanded.options = expansionOptions(parsed.passes) + parsed.options;
    try {
        expanded.sequence = parseSequence(expandPipeline(parsed.passes, print), catalog);
    } catch (const InputError&) {
        // Some targets add passes that cannot be named in a pipeline.
        return compilations;
    }
    compilations.insert(compilations.begin(), expanded);
    return compilations;
}

} // namespace

QByteArray readIr(const QString& path) {
    const QByteArray content = readInput(path);
    // Without a byte-order mark it is bitcode, or text whose strings may hold any bytes.
    return QStringConverter::encodingForData(content) ? QTextStream(content).readAll().toUtf8() : content;
}

QByteArray normalizeIr(const QByteArray& ir, const QString& path, const QStringList& options,
                       Worker& worker) {
    const bool isBitcode = ir.startsWith("BC\xC0\xDE") || ir.startsWith("\xDE\xC0\x17\x0B");
    if (!isBitcode)
        limits::require(deepestNesting(ir), limits::irNesting,
                        Message::tr("The IR's brackets are nested more than %1 deep."));
    const QStringList target =
        options.filter(QRegularExpression("^--?(mtriple=|data-layout=|allow-incomplete-ir$)"));
    return askOpt<IrRefused>({ir, QStringList{"-S", "-preserve-ll-uselistorder"} + target},
                             Message::tr("%1 is not valid IR for this LLVM:").arg(path), worker);
}

std::vector<Compilation> loadIr(const Request& request, Worker& worker) {
    return loadForOpt(request.inputPath, {readIr(request.inputPath), request.arguments}, worker);
}

std::vector<Compilation> loadSource(const Request& request, ToolKind tool, Worker& worker) try {
    const auto program =
        std::make_shared<const SourceProgram>(QStringList{request.inputPath} + request.moreSources,
                                              request.arguments, worker.stop, worker.toolchain.tools());
    const ClangJob& job = program->jobs().front();
    const TranslatedSource source = translateSource(job, program->frontEndIr({}, worker.helper));
    std::vector<Compilation> compilations = loadForOpt(request.inputPath, source, worker);
    for (Compilation& compilation : compilations) {
        compilation.source = program;
        if (job.namesPasses() || tool == ToolKind::Opt)
            continue;
        compilation.tool = tool;
        compilation.leavesWorkToLinker = source.leavesWorkToLinker;
    }
    return compilations;
} catch (const FrontEndFails& error) {
    return {{.frontEndFailure = error.failure(), .tool = ToolKind::Clang}};
}

} // namespace culprit
