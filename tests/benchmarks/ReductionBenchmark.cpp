// Reduces bugs of a corpus with `culprit reduce` and with llvm-reduce, on the same `opt` and the same cores.
#include "core/bench/Corpus.h"
#include "core/model/StockTools.h"
#include "core/support/Error.h"
#include "core/support/ShellWords.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/Haystack.h"
#include "tests/support/UserFolder.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QThread>

using namespace culprit;

namespace {

struct Measure {
    double seconds = 0;
    qsizetype instructions = 0;
    qsizetype lines = 0;
    bool unfinished = false;
};

/// A reducer that runs out of time counts with what it has written by then.
Measure timed(Command command, const QString& resultPath) {
    static const QRegularExpression instruction(R"(^  [%a-z](?!selistorder))",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression line(R"(^(?!;|source_filename).)", QRegularExpression::MultilineOption);
    QElapsedTimer clock;
    clock.start();
    command.timeLimit = std::chrono::seconds(30);
    const ProcessResult result = runProcess(command);
    if (!result.succeeded() && !result.timedOut)
        throw ToolchainError(Message::verbatim(result.errors));
    const QString ir = readFile(resultPath);
    return {static_cast<double>(clock.elapsed()) / 1000, ir.count(instruction), ir.count(line),
            result.timedOut};
}

/// The usual script: `opt` must print the same assertion or complaint, or die of the same signal.
QByteArray scriptFor(const QStringList& opt, const QString& inputPath) {
    static const QRegularExpression assertion("Assertion .*");
    const ProcessResult failure = runProcess({opt.front(), opt.mid(1) << inputPath});
    const QString errors = failure.errors;
    const QString message =
        errors.contains(assertion) ? assertion.match(errors).captured() : errors.section('\n', 0, 0);
    return QString("#!/bin/sh\n%1 \"$1\" 2>&1 | grep -qF %2\n")
        .arg(shellWords(opt), shellWords({message}))
        .toUtf8();
}

std::pair<Measure, Measure> compare(const KnownBug& bug, qsizetype padding, const Toolchain& toolchain) {
    const UserFolder user;
    const QString input = user.path("work/input.ll");
    const QString script = user.path("work/fails.sh");
    const QStringList& arguments = bug.request.arguments;
    writeFile(input, buried(readFile(bug.request.inputPath), padding));
    writeFile(script, scriptFor(QStringList{toolchain.runner(), "-disable-output"} + arguments, input));
    QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
    const QString theirs = user.path("work/theirs.ll");
    return {
        timed(user.command(QStringList{"reduce", input, "-o", ".", "--"} + arguments),
              user.path("work/reduced.ll")),
        timed({stockTool("llvm-reduce"),
               {"--test=" + script, "-j", QString::number(QThread::idealThreadCount()), "-o", theirs, input}},
              theirs)};
}

QString row(const QString& name, const Measure& ours, const Measure& theirs) {
    const auto cells = [](const Measure& measure) {
        return QString("%1%2 %3 %4")
            .arg(measure.seconds, 7, 'f', 2)
            .arg(measure.unfinished ? '+' : ' ')
            .arg(measure.instructions, 6)
            .arg(measure.lines, 5);
    };
    return QString("%1 %2 %3 %4")
        .arg(name, -10)
        .arg(cells(ours), cells(theirs))
        .arg(theirs.seconds / ours.seconds, 7, 'f', 1);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument(
        "CORPUS", "A folder of bugs, as for `culprit bench`. Its crashes and invalid IR are used.");
    parser.addOption({"count", "How many of them, from the first.", "N", "6"});
    parser.addOption({"padding", "Lines of healthy functions around each.", "N", "500"});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);
    // Or most of llvm-reduce's time would go into stack traces.
    qputenv("LLVM_DISABLE_SYMBOLIZATION", "1");
    QTextStream out(stdout);
    try {
        const Toolchain toolchain = Toolchain::prepare();
        out << "           ------- culprit ----- ---- llvm-reduce ----\n"
               "bug         seconds instrs lines  seconds instrs lines  faster"
            << Qt::endl;
        int left = parser.value("count").toInt();
        std::array<Measure, 2> totals;
        for (const KnownBug& bug : readCorpus(parser.positionalArguments().front(), toolchain.probes())) {
            if ((bug.kind != "crash" && bug.kind != "invalid-ir") || left-- <= 0)
                continue;
            const auto [ours, theirs] = compare(bug, parser.value("padding").toInt(), toolchain);
            out << row(bug.name, ours, theirs) << Qt::endl;
            for (const auto& [total, part] : {std::pair(&totals[0], ours), {&totals[1], theirs}})
                *total = {total->seconds + part.seconds, total->instructions + part.instructions,
                          total->lines + part.lines, total->unfinished || part.unfinished};
        }
        out << row("total", totals[0], totals[1]) << Qt::endl;
    } catch (const Error& error) {
        QTextStream(stderr) << error.message().english() << Qt::endl;
        return 3;
    }
}
