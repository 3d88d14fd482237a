#include "core/input/ClangInput.h"

#include "core/input/ClangJob.h"
#include "core/input/Pipeline.h"

#include <QHash>
#include <QRegularExpression>

namespace culprit {
namespace {

/// The arguments that clang's driver gives the compiler proper.
QStringList compilerArguments(const ClangJob& job) {
    static const QRegularExpression quoted(R"re( "((?:[^"\\]|\\.)*)")re");
    static const QRegularExpression escaped(R"(\\(.))");
    QStringList arguments;
    for (const auto& match : quoted.globalMatch(QString::fromUtf8(job.runOrRefuse({"-c", "-###"}).errors)))
        arguments << match.captured(1).replace(escaped, "\\1");
    return arguments;
}

/// The alias, such as `default<O2>`, that clang builds its pipeline from.
QString pipelineAlias(const QStringList& arguments) {
    static const QHash<QString, QString> synonyms{{"-Ofast", "-O3"}, {"-Og", "-O1"}};
    const QString level = arguments.value(arguments.lastIndexOf(QRegularExpression("-O.+")), "-O0");
    return "default<" + synonyms.value(level, level).sliced(1) + '>';
}

/// The settings that reach clang's passes but show neither in the IR nor in the printed pipeline.
QStringList hiddenOptions(const QStringList& arguments) {
    static const QHash<QString, QString> vectorLibraries{{"libmvec", "LIBMVEC-X86"},
                                                         {"SLEEF", "sleefgnuabi"}};
    QStringList options;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        const QString value = argument.section('=', 1);
        if (argument == "-mllvm")
            options << arguments.value(++index);
        else if (argument.startsWith("-fveclib="))
            options << "-vector-library=" + vectorLibraries.value(value, value);
        // These two decide what addressing a global costs, and so what is inlined and unrolled.
        else if (argument == "-mrelocation-model")
            options << "-relocation-model=" + arguments.value(++index);
        else if (argument.startsWith("-mcmodel="))
            options << "-code-model=" + value;
    }
    return options;
}

/// With this option clang builds its pipeline and prints it in place of running it.
QString printedPipeline(const ClangJob& job) {
    static const QRegularExpression writer(",\\w*BitcodeWriterPass$");
    const ProcessResult result = job.runOrRefuse({"-c", "-w", "-mllvm", "-print-pipeline-passes"});
    return QString::fromUtf8(result.output).trimmed().remove(writer);
}

} // namespace

TranslatedSource translateSource(const ClangJob& job, const QByteArray& frontEndIr) {
    TranslatedSource result{.ir = frontEndIr, .optArguments = job.optArguments()};
    if (!job.ignored().isEmpty())
        result.notes
            << Message::tr("Ignored `%1`: Culprit decides what clang writes.").arg(job.ignored().join(' '));
    if (job.namesPasses()) {
        if (!job.hasLevel())
            result.notes << Message::tr(
                "The passes run on clang's IR for `-O0`, without `optnone`. Its functions are `noinline`; "
                "add `-O2` to start from the IR for that level.");
        return result;
    }
    if (!job.hasLevel())
        result.notes << Message::tr("No passes or optimization level were given, so `-O2` is used.");
    const QStringList compiler = compilerArguments(job);
    result.leavesWorkToLinker = compiler.indexOf(QRegularExpression("-flto=.*")) >= 0;
    if (result.leavesWorkToLinker)
        result.notes << Message::tr("With `-flto`, only the passes that run before linking are reproduced.");
    const QString alias = pipelineAlias(compiler);
    result.optArguments << "-passes=" +
                               expandPipeline(alias, [&](const QString&) { return printedPipeline(job); })
                        << expansionOptions(alias) << hiddenOptions(compiler);
    return result;
}

} // namespace culprit
