#include "core/report/Confinement.h"

#include "core/input/SourceProgram.h"
#include "core/toolchain/Worker.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace culprit {
namespace {

/// No macro can make a directive, but a backslash or a trigraph can split its name.
bool mayInclude(const ClangJob& job) {
    const QByteArray& code = job.source();
    return job.clangArguments().contains("-include") ||
           std::ranges::any_of(std::array{"include", "embed", "import", "\\", "?\?/"},
                               [&](const char* sign) { return code.contains(sign); });
}

void refuseLocalHeaders(const ClangJob& job, const QStringList& extra) {
    static const QRegularExpression system("^/usr/(local/)?(include|lib|[\\w-]+/include)/");
    static const QRegularExpression word(R"((?:\\ |\S)++)");
    const QString folder = QFileInfo(job.path()).canonicalPath();
    const QString rule =
        QString::fromUtf8(job.runOrRefuse(extra + QStringList{"-M", "-w"}).output).remove("\\\n");
    for (const auto& match : word.globalMatch(rule.section(':', 1)))
        if (const QFileInfo file(match.captured().replace("\\ ", " "));
            !file.canonicalFilePath().contains(system) && file.canonicalPath() != folder)
            throw ReadsLocalFiles(
                Message::tr("The code includes %1. A report's code may include only system headers.")
                    .arg(file.filePath()));
}

[[noreturn]] void refuseAssembly() {
    throw ReadsLocalFiles(
        Message::tr("The code has assembler directives that can read files, which a report's code may not."));
}

/// The front end itself assembles Microsoft's `__asm` blocks.
void refuseAssemblerBlocks(const ClangJob& job, const QStringList& extra) {
    static const QRegularExpression allowsBlocks("-fms-|-fasm-blocks|^--target=.*(win|msvc|uefi|scei|sie)");
    static const QRegularExpression directive(R"(\.\s*+(incbin|include|macro|irp))",
                                              QRegularExpression::CaseInsensitiveOption);
    if (!job.clangArguments().filter(allowsBlocks).isEmpty() &&
        QString::fromLatin1(job.runOrRefuse(extra + QStringList{"-E", "-P", "-w"}).output)
            .contains(directive))
        refuseAssembly();
}

void refuseAssemblerIncludes(const QByteArray& ir) {
    // Neither backtracks, since a pattern that exhausts its engine is taken not to match.
    static const QRegularExpression assembly(R"(\basm [a-z ]{0,60}+"([^"]*+))");
    // A directive's name can also be pieced together with `$`.
    static const QRegularExpression directive(R"(\.(incbin|include|macro|irp|([im][a-z]*+)?\$))",
                                              QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : assembly.globalMatch(QString::fromUtf8(ir)))
        if (match.captured(1).contains(directive))
            refuseAssembly();
}

} // namespace

void refuseLocalHeaders(const Request& request, const Worker& worker) {
    std::vector<QStringList> builds(1);
    // A program is also built in these ways to be judged, and its macros can tell them apart.
    if (request.oracle != OracleKind::Crash)
        builds.insert(builds.end(), {QStringList{"-O0"}, QStringList{"-O0", "-fsanitize=address,undefined"}});
    for (const QString& path : QStringList{request.inputPath} + request.moreSources) {
        const ClangJob job(path, request.arguments, worker.stop, worker.toolchain.tools());
        for (const QStringList& extra : builds) {
            if (mayInclude(job))
                refuseLocalHeaders(job, extra);
            refuseAssemblerBlocks(job, extra);
        }
    }
}

void refuseAssemblerIncludes(const Compilation& compilation) {
    refuseAssemblerIncludes(compilation.program);
    // Linking keeps one of each inline function, but every file is assembled.
    if (compilation.source && compilation.source->jobs().size() > 1)
        for (const ClangJob& job : compilation.source->jobs())
            refuseAssemblerIncludes(job.frontEndIr());
}

} // namespace culprit
