#include "core/input/ClangJob.h"

#include "core/input/OptArguments.h"
#include "core/input/Refusals.h"
#include "core/support/Files.h"
#include "core/toolchain/PassCatalog.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace culprit {
namespace {

bool matches(const QString& argument, const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(argument).hasMatch();
}

/// Tells `-float2int` and `-mem2reg` from `-fwrapv` and `-mavx2`.
class OptVocabulary {
public:
    OptVocabulary(const QString& opt, const std::stop_token& stop)
        : m_passes(PassCatalog::parse(runChecked({opt, {"--print-passes"}}, stop))),
          m_help(runChecked({opt, {"--help-list-hidden"}}, stop)) {}

    [[nodiscard]] bool namesPasses(const QString& argument) const {
        const QString name = nameOfOption(argument);
        return name == "passes" || name == "p" || (!argument.contains('=') && m_passes.level(name));
    }

    [[nodiscard]] bool isOption(const QString& argument) const {
        const QByteArray entry = "  --" + nameOfOption(argument).toUtf8();
        // clang has these too, and their meaning there is the one that users expect.
        return !matches(argument, "-O.|-march=.*|-ffast-math|-fdpic") &&
               (m_help.contains(entry + ' ') || m_help.contains(entry + '=') || m_help.contains(entry + '['));
    }

private:
    PassCatalog m_passes;
    QByteArray m_help;
};

/// Flags of a build's command line that make clang write files or stop early.
bool concernsOutput(const QString& flag) {
    return matches(flag, "-([ocSE]|M.*|Wp,-M.*|emit-llvm|fsyntax-only|-?save-(temps|stats).*|ftime-trace.*|"
                         "fstack-usage|fsave-optimization-record.*|foptimization-record-.*|"
                         "ftest-coverage|-?coverage|gsplit-dwarf.*)");
}

/// Takes the first option together with its value, if that is a separate word.
QStringList takeOption(QStringList& arguments) {
    QStringList option{arguments.takeFirst()};
    const bool needsValue =
        matches(option.front(), "-(mllvm|Xclang|[oxDUI]|M[FJQT]|include|isystem|iquote|target)");
    if (needsValue && arguments.isEmpty())
        throw InputError(Message::tr("`%1` needs a value.").arg(option.front()));
    if (!option.front().startsWith('-'))
        throw InputError(
            Message::tr("`%1` is not an option. The input is given apart from these.").arg(option.front()));
    const bool mayHaveValue = !matches(option.front(), ".*=.*|-[OWDUIf].*|-[cSgwE]|-M.*");
    if (needsValue || ((mayHaveValue || option.front().startsWith("-force-")) && !arguments.isEmpty() &&
                       !arguments.front().startsWith('-')))
        option << arguments.takeFirst();
    return option;
}

/// clang's driver lacks `-mattr`, but its compiler proper has the like.
QStringList featureArguments(const QString& features) {
    QStringList arguments;
    for (const QString& feature : features.split(',', Qt::SkipEmptyParts))
        arguments << "-Xclang" << "-target-feature" << "-Xclang"
                  << (matches(feature, "[-+].*") ? feature : '+' + feature);
    return arguments;
}

/// There clang spells `-mcpu` as `-march`.
bool targetsX86(const QStringList& arguments) {
    const QStringList targets = arguments.filter(QRegularExpression("^--?target(=|$)"));
    if (targets.isEmpty())
        return true;
    const QString& flag = targets.back();
    return matches(flag.contains('=') ? flag.section('=', 1)
                                      : arguments.value(arguments.lastIndexOf(flag) + 1),
                   "(x86_64|amd64|i[3-6]86).*");
}

} // namespace

ClangJob::ClangJob(const QString& path, const QStringList& arguments, std::stop_token stop, StockTools tools)
    : m_path(path), m_source(readInput(path)), m_stop(std::move(stop)), m_tools(std::move(tools)) {
    sortArguments(arguments);
    m_hasLevel =
        std::ranges::any_of(m_clangArguments, [](const QString& flag) { return flag.startsWith("-O"); });
    if (!m_hasLevel && !m_namesPasses)
        m_clangArguments << "-O2";
}

void ClangJob::sortArguments(QStringList arguments) {
    const OptVocabulary opt(m_tools.opt, m_stop);
    std::vector<QStringList> options;
    while (!arguments.isEmpty())
        options.push_back(takeOption(arguments));
    m_namesPasses = std::ranges::any_of(
        options, [&](const QStringList& option) { return opt.namesPasses(option.front()); });

    QString processor;
    for (const QStringList& option : options) {
        const QString& flag = option.front();
        if (concernsOutput(flag)) {
            m_ignored << option;
            continue;
        }
        const bool looksLikeClangs = matches(
            flag, "-([DUIOWXfmx].*|std=.*|g(\\d|dwarf.*|line.*)?|w|l(m|stdc\\+\\+)|include|isystem|iquote|"
                  "-?target(=.*)?|-sysroot.*|pedantic.*|ansi|pthread|nostd.*)");
        const bool isLlvms = flag == "-mllvm" || opt.namesPasses(flag) || opt.isOption(flag);
        const QStringList forLlvm = flag == "-mllvm" ? option.sliced(1) : option;
        if (matches(flag, "--?mtriple(=.*)?"))
            m_clangArguments << "--target=" + option.join('=').section('=', 1);
        else if (matches(flag, "--?mcpu(=.*)?"))
            processor = "-mcpu=" + option.join('=').section('=', 1);
        else if (matches(flag, "--?mattr(=.*)?"))
            m_clangArguments << featureArguments(option.join('=').section('=', 1));
        else if (m_namesPasses && (isLlvms || !looksLikeClangs))
            m_optArguments << forLlvm;
        else if (isLlvms)
            m_clangArguments << "-mllvm" << forLlvm.join('=');
        else
            m_clangArguments << option;
    }
    if (!processor.isEmpty())
        m_clangArguments << (targetsX86(m_clangArguments) ? "-march=" + processor.section('=', 1)
                                                          : processor);
}

Job ClangJob::stockJob(const QStringList& extra) const {
    return {m_source, m_clangArguments + extra, ToolKind::Clang, languageOf(m_path)};
}

ProcessResult ClangJob::run(const QStringList& extra) const {
    const QFileInfo file(m_path);
    Command command = stockCommand(m_tools.clang, {}, {});
    command.arguments << "-x" << (languageOf(m_path) == "c" ? "c" : "c++") << "-fno-crash-diagnostics"
                      << "-Qunused-arguments" << "-fdebug-compilation-dir=."
                      << "-ffile-prefix-map=" + file.absolutePath() + "/=" << m_clangArguments << extra
                      << "-o"
                      << "-";
    if (file.isNativePath()) {
        command.arguments << file.absoluteFilePath();
    } else {
        command.arguments << "-";
        command.input = m_source;
    }
    return runProcess(command, m_stop);
}

ProcessResult ClangJob::runOrRefuse(const QStringList& extra) const {
    ProcessResult result = run(extra);
    if (const auto failure = stockFailure(result, Stage::FrontEnd))
        throw FrontEndFails(
            Message::tr("clang's front end fails on %1: %2").arg(m_path, describe(failure->signature)),
            {*failure, stockJob({"-c"})});
    if (!result.succeeded())
        refuse(result);
    return result;
}

void ClangJob::refuse(const ProcessResult& result) const {
    constexpr qsizetype shownBytes = 3000;
    throw Refused(Message::tr("clang cannot compile %1:").arg(m_path),
                  QString::fromUtf8(result.errors.left(shownBytes)).trimmed());
}

QByteArray ClangJob::frontEndIr(const QStringList& extra) const {
    const QStringList untouched{"-S",      "-emit-llvm",         "-w", "-Xclang", "-disable-llvm-passes",
                                "-Xclang", "-disable-O0-optnone"};
    QByteArray ir = runOrRefuse(untouched + extra).output;
    // The first two lines name the file by its whole path.
    const qsizetype body = ir.indexOf("\ntarget ");
    if (body < 0)
        throw InputError(Message::tr("With these arguments, clang makes no IR from %1.").arg(m_path));
    return ir.remove(0, body + 1);
}

} // namespace culprit
