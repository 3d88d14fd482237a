#include "core/input/ClangInput.h"

#include "core/input/ClangJob.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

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

/// The settings that reach clang's passes but do not show in its printed pipeline.
QStringList hiddenOptions(const QStringList& arguments) {
    static const QHash<QString, QStringList> inliner{
        {"-O3", {"-inlinedefault-threshold=250", "-locally-hot-callsite-threshold=525"}},
        {"-Os", {"-inlinedefault-threshold=50"}},
        {"-Oz", {"-inlinedefault-threshold=5"}}};
    static const QHash<QString, QString> vectorLibraries{{"libmvec", "LIBMVEC-X86"},
                                                         {"SLEEF", "sleefgnuabi"}};

    QStringList byLevel;
    QStringList options;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        const QString value = argument.section('=', 1);
        if (argument == "-mllvm")
            options << arguments.value(++index);
        else if (argument.startsWith("-O"))
            byLevel = inliner.value(argument == "-Ofast" ? "-O3" : argument);
        else if (argument.startsWith("-fveclib="))
            options << "-vector-library=" + vectorLibraries.value(value, value);
    }
    // opt takes the last of a repeated option, so the user's own win.
    return byLevel + options;
}

/// With this option clang builds its pipeline and prints it in place of running it.
QString clangPipeline(const ClangJob& job) {
    static const QRegularExpression writer(",(?:Bitcode|ThinLTOBitcode)WriterPass$");
    const ProcessResult result = job.runOrRefuse({"-c", "-w", "-mllvm", "-print-pipeline-passes"});
    return QString::fromUtf8(result.output).trimmed().remove(writer);
}

} // namespace

bool isCOrCxx(const QString& path) {
    static const QStringList suffixes{"c", "i", "C", "cc", "cp", "cpp", "cxx", "c++", "ii"};
    return suffixes.contains(QFileInfo(path).suffix());
}

TranslatedSource translateSource(const QString& path, const QStringList& arguments,
                                 const std::stop_token& stop) {
    const ClangJob job(path, arguments, stop);
    TranslatedSource result{.ir = job.frontEndIr(), .optArguments = job.optArguments()};
    if (job.namesPasses()) {
        if (!job.hasLevel())
            result.notes << "The passes run on clang's IR for `-O0`, without `optnone`. Its functions are "
                            "`noinline`; add `-O2` to start from the IR for that level.";
        return result;
    }
    if (!job.hasLevel())
        result.notes << "No passes or optimization level were given, so `-O2` is used.";
    result.optArguments << "-passes=" + clangPipeline(job) << hiddenOptions(compilerArguments(job));
    return result;
}

} // namespace culprit
