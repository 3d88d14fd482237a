#include "core/report/Candidate.h"

#include "core/input/ClangJob.h"
#include "core/input/OptArguments.h"
#include "core/reduce/Extraction.h"
#include "core/report/Respelling.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/ScratchFolder.h"

#include <QRegularExpression>

namespace culprit {
namespace {

/// Whatever code takes in can end up in an export, so a stranger's may take in only the system's headers.
void refuseLocalHeaders(const Request& request, const Worker& worker) {
    static const QRegularExpression system("^/usr/(local/)?(include|lib|[\\w-]+/include)/");
    const ClangJob job(request.inputPath, request.arguments, worker.stop, worker.toolchain.tools());
    const QString rule = QString::fromUtf8(job.runOrRefuse({"-M", "-w"}).output).remove("\\\n");
    const QString afterSource = rule.section(QFileInfo(request.inputPath).fileName(), 1);
    for (const QString& path : afterSource.simplified().split(' ', Qt::SkipEmptyParts))
        if (!QFileInfo(path).canonicalFilePath().contains(system))
            throw InputError("The code includes " + path +
                             ". A report's code may include only system headers.");
}

void refuseAssemblerIncludes(const QByteArray& ir) {
    // Neither backtracks, since a pattern that exhausts its engine is taken not to match.
    static const QRegularExpression assembly(R"(\basm [a-z ]{0,60}+"([^"]*+))");
    // A directive's name can also be pieced together with `$`.
    static const QRegularExpression directive(R"(\.(incbin|include|macro|irp|([im][a-z]*+)?\$))",
                                              QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : assembly.globalMatch(QString::fromUtf8(ir)))
        if (match.captured(1).contains(directive))
            throw InputError(
                "The code has assembler directives that can read files, which a report's code may not.");
}

/// Takes out the option, pass or parameter that `complaint` refuses, and returns its name.
QString dropUnknownPart(QStringList& arguments, const QString& complaint) {
    static const QRegularExpression unknown(R"((?|Unknown pass `([^`]+)`|invalid .*parameter '([^']+)'))");
    static const QRegularExpression badValue(R"(for the --?(\S+) option)");
    if (const QString option = badValue.match(complaint).captured(1);
        arguments.removeIf([&](const QString& flag) { return nameOfOption(flag) == option; }) > 0)
        return '-' + option;
    const QString name = unknown.match(complaint).captured(1).trimmed();
    const QStringList before = arguments;
    if (!name.isEmpty())
        arguments.replaceInStrings(
            QRegularExpression(QString("(?<=[=,(<;])%1[,;]|[,;]%1(?=[)>]|$)|<%1>")
                                   .arg("(?:no-)?" + QRegularExpression::escape(name))),
            "");
    return arguments == before ? QString() : name;
}

/// Changes IR that LLVM refuses with `complaint`. Returns a phrase for each change.
QStringList repairIr(QString& ir, const QString& complaint, Worker& worker) {
    if (QStringList phrases = respell(ir); !phrases.isEmpty())
        return phrases;
    if (const QString phrase = mend(ir, complaint); !phrase.isEmpty())
        return {phrase};
    if (!complaint.contains(QRegularExpression("use of undefined (value '@|metadata)")))
        return {};
    ir = QString::fromUtf8(normalizeIr(ir.toUtf8(), "The code", {"-allow-incomplete-ir"}, worker));
    return {"missing declarations added and missing metadata dropped"};
}

QString unknownProcessor(const Attempt& attempt) {
    static const QRegularExpression warning(R"('(\S+)' is not a recognized processor)");
    const auto& failure = attempt.failure();
    return failure && failure->signature.startsWith("Fatal") ? warning.match(failure->log).captured(1)
                                                             : QString();
}

} // namespace

QString Candidate::description() const {
    const QString code = !listing.attachment.isEmpty()
                             ? "the file " + listing.attachment + " beside the report"
                             : QString("the %1 at lines %2 to %3 of the report")
                                   .arg(listing.isIr() ? "IR" : "source")
                                   .arg(listing.firstLine)
                                   .arg(listing.lastLine);
    const QString origin = command.source == ReportCommand::Source::User ? "as given"
                           : command.source == ReportCommand::Source::Mention
                               ? QString("guessed from line %1").arg(command.line)
                               : QString("from line %1").arg(command.line);
    constexpr qsizetype shownCharacters = 200;
    const QString arguments = flags.arguments.join(' ');
    return QString("Took %1, with `%2%3` %4.")
        .arg(code, arguments.left(shownCharacters), arguments.size() > shownCharacters ? "…" : "", origin);
}

Attempt tryCandidate(Candidate candidate, Request request, Worker& worker) {
    constexpr int maxRepairs = 60;
    const bool isUsers = candidate.command.source == ReportCommand::Source::User;
    const ScratchFolder scratch;
    QString& code = candidate.listing.code;
    QStringList& arguments = candidate.flags.arguments;
    // LLVM 19 takes a renamed intrinsic for an unknown function. A later one is left to complain first.
    const bool isOld = worker.runner.llvmVersion().startsWith("19.");
    QStringList changes = candidate.listing.isIr() && isOld ? respell(code) : QStringList();
    request.inputPath = scratch.filePath("reported." + candidate.listing.suffix);
    std::vector<Compilation> compilations;
    for (int repairs = 0; compilations.empty(); ++repairs) {
        try {
            writeFile(request.inputPath, code.toUtf8());
            request.arguments = arguments;
            if (!candidate.listing.isIr())
                refuseLocalHeaders(request, worker);
            compilations = loadCompilations(request, worker);
        } catch (const InputError& error) {
            const QString complaint = error.message().replace(request.inputPath, "The code");
            const qsizetype known = changes.size();
            if (const QString part = isUsers ? QString() : dropUnknownPart(arguments, complaint);
                !part.isEmpty()) {
                candidate.flags.dropped += part;
                continue;
            }
            if (candidate.listing.isIr() && repairs < maxRepairs)
                changes += repairIr(code, complaint, worker);
            if (changes.size() == known)
                throw InputError(complaint +
                                 (complaint.contains("not valid IR")
                                      ? "\nIt may be incomplete, or use "
                                        "syntax of a newer LLVM that has no equivalent in this one."
                                      : ""));
        }
    }
    refuseAssemblerIncludes(compilations.front().program);

    Attempt attempt = reproduceFirst(request, compilations, worker);
    // Some targets stop at a processor that they do not know, which is not the reported failure.
    if (const QString cpu = unknownProcessor(attempt); !cpu.isEmpty() && !isUsers) {
        const qsizetype size = code.size() + arguments.size();
        arguments.removeIf([&](const QString& flag) { return flag.endsWith("cpu=" + cpu); });
        code.remove(QString(R"("target-cpu"="%1")").arg(cpu)).remove(QString(R"("tune-cpu"="%1")").arg(cpu));
        candidate.flags.dropped += cpu;
        if (code.size() + arguments.size() < size)
            return tryCandidate(candidate, request, worker);
    }
    attempt.reading = {candidate.listing.suffix, code, arguments};
    QStringList notes{candidate.description()};
    changes.removeDuplicates();
    if (!changes.isEmpty())
        notes += "Respelled for this LLVM: " + changes.join("; ") + '.';
    if (!candidate.flags.dropped.isEmpty())
        notes += QString("Dropped `%1`: unknown to this LLVM, or not among the flags that a report may use.")
                     .arg(candidate.flags.dropped.join(' '));
    attempt.compilation.notes = notes + attempt.compilation.notes;
    return attempt;
}

} // namespace culprit
