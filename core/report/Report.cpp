#include "core/report/Report.h"

#include "core/input/ClangInput.h"
#include "core/report/Candidate.h"
#include "core/support/Error.h"
#include "core/support/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace culprit {
namespace {

using Source = ReportCommand::Source;

QString readText(const QString& path) {
    return QTextStream(readInput(path)).readAll();
}

/// Files that the report names and that lie right beside it.
std::vector<Listing> findAttachments(const QString& text, const QString& reportPath) {
    static const QRegularExpression fileName(
        R"((?<![-\w.+])([-\w+][-\w.+]*?\.(ll|c|i|cc|cpp|cxx|ii))(\.txt)?\b)");
    constexpr std::size_t mostAttachments = 10;
    std::vector<Listing> found;
    QSet<QString> seen{QFileInfo(reportPath).fileName()};
    for (const auto& match : fileName.globalMatch(text)) {
        if (found.size() == mostAttachments)
            break;
        const QFileInfo file(QFileInfo(reportPath).dir(), match.captured());
        if (!seen.contains(file.fileName()) && file.isFile() && !file.isSymLink() && file.size() > 0)
            found.push_back({.suffix = match.captured(2),
                             .code = readText(file.filePath()),
                             .attachment = file.fileName()});
        seen << file.fileName();
    }
    return found;
}

QString whyNoCode(const QString& text) {
    if (text.contains(QRegularExpression(R"(Transformation (doesn't verify|seems)|\n=>\s)")))
        return "The report shows only Alive2's listing, which is not LLVM IR. The IR that Alive2 was given "
               "is needed.";
    if (text.contains(
            QRegularExpression(R"(github\.com/\S{0,200}files/|(?i)attach|Crash reproducer for clang)")))
        return "The report's code is in an attachment. Unpack it beside the report, under the name that the "
               "report uses.";
    if (text.contains(QRegularExpression(R"(godbolt\.org|compiler-explorer\.com|alive2\.llvm\.org)")))
        return "The report's code is behind a Compiler Explorer link, which Culprit does not follow. Paste "
               "it into the report.";
    return "The report holds no IR, C or C++ that defines a function.";
}

/// Lower for a likelier pair: a command made for the language, then the earlier code, then the nearer
/// command.
auto implausibility(const Candidate& pair) {
    const Source source = pair.command.source;
    const int tier = source == Source::Mention                          ? 3
                     : pair.listing.isIr() != (source != Source::Clang) ? 2
                     : pair.listing.isIr()                              ? 0
                                                                        : 1;
    const int distance =
        std::max({0, pair.listing.firstLine - pair.command.line, pair.command.line - pair.listing.lastLine});
    return std::tuple(tier + (pair.command.flags.contains("-O0") ? 4 : 0), !pair.listing.attachment.isEmpty(),
                      pair.listing.firstLine, source == Source::Mention ? pair.command.line : distance,
                      pair.flags.arguments.size(), pair.flags.arguments, pair.command.line);
}

std::vector<Candidate> findCandidates(const Request& request, const QString& text, Worker& worker) {
    const ReportLines lines = splitReport(text);
    std::vector<Listing> listings = findListings(lines);
    std::ranges::move(findAttachments(text, request.inputPath), std::back_inserter(listings));
    if (request.reportLine) {
        std::erase_if(listings, [line = *request.reportLine](const Listing& listing) {
            return line < listing.firstLine || line > listing.lastLine;
        });
        if (listings.empty())
            throw InputError(
                QString("Line %1 of the report is not part of any IR, C or C++.").arg(*request.reportLine));
    }
    if (listings.empty())
        throw InputError(whyNoCode(text));
    constexpr std::size_t maxListings = 50;
    listings.resize(std::min(listings.size(), maxListings));

    const std::vector<ReportCommand> commands =
        request.arguments.isEmpty() ? findCommands(lines, worker.toolchain.passes())
                                    : std::vector<ReportCommand>{{Source::User, request.arguments}};
    const FlagFilter filter(worker);
    std::vector<Candidate> candidates;
    for (const ReportCommand& command : commands) {
        const FlagFilter::Result forIr = filter.filter(command, true);
        const FlagFilter::Result forSource = filter.filter(command, false);
        for (const Listing& listing : listings)
            if (const auto& flags = listing.isIr() ? forIr : forSource; !flags.arguments.isEmpty())
                candidates.push_back({listing, command, flags});
    }
    if (candidates.empty())
        throw InputError(
            "The report has code, but names no pass or optimization level that can be used. Give "
            "the arguments yourself, such as `-passes=sroa,gvn` or `-O2`.");
    std::ranges::sort(candidates, {}, implausibility);
    return candidates;
}

} // namespace

bool hasReportSuffix(const QString& path) {
    return QStringList{"md", "markdown", "txt", "log", "sh"}.contains(QFileInfo(path).suffix().toLower());
}

bool isReport(const Request& request) {
    static const QRegularExpression command(R"(^ *;(?>.*?\bopt(-\d+)? ).*-\w)",
                                            QRegularExpression::MultilineOption);
    const QString suffix = QFileInfo(request.inputPath).suffix().toLower();
    if (hasReportSuffix(request.inputPath))
        return true;
    if (isCOrCxx(request.inputPath) || suffix == "bc" || !QFileInfo(request.inputPath).isFile())
        return false;
    if (suffix != "ll")
        return request.arguments.isEmpty() || readText(request.inputPath).contains("```");
    return request.arguments.isEmpty() && readText(request.inputPath).contains(command);
}

Attempt reproduceReport(const Request& request, Worker& worker) {
    constexpr qsizetype maxTries = 40;
    const QString text = readText(request.inputPath);
    std::optional<Attempt> likeliest;
    QString firstError;
    QSet<QStringList> tried;
    for (Candidate& candidate : findCandidates(request, text, worker)) {
        const QStringList key = candidate.flags.arguments + QStringList{candidate.listing.code};
        if (tried.size() == maxTries || tried.contains(key))
            continue;
        tried << key;
        try {
            Attempt attempt = tryCandidate(candidate, request, worker);
            // Plain `instcombine` stops for want of a fixpoint, which can hide what the report is about.
            if (attempt.failure() && attempt.failure()->log.contains("did not reach a fixpoint") &&
                !text.contains("reach a fixpoint")) {
                candidate.flags.arguments.replaceInStrings(
                    QRegularExpression("(?<=[=,(])instcombine(?![<\\w])"), "instcombine<no-verify-fixpoint>");
                if (Attempt tolerant = tryCandidate(candidate, request, worker); tolerant.failure())
                    return tolerant;
            }
            if (attempt.failure())
                return attempt;
            // What a mere guess does says less than why the report's own command cannot run.
            if (!likeliest && (firstError.isEmpty() || candidate.command.source != Source::Mention))
                likeliest = std::move(attempt);
        } catch (const InputError& error) {
            if (firstError.isEmpty())
                firstError = candidate.description() + '\n' + error.message();
        }
    }
    if (!likeliest)
        throw InputError(firstError);
    QStringList& notes = likeliest->compilation.notes;
    if (!firstError.isEmpty())
        notes += "Another reading could not run. " + firstError;
    notes +=
        QString("No reading of the report fails (%1 tried). %2")
            .arg(tried.size())
            .arg(
                request.arguments.isEmpty()
                    ? "Unless a reason is given here, the bug is newer than this LLVM or already fixed in it."
                    : "Your arguments took the place of the report's own command; try without them.");
    return *likeliest;
}

} // namespace culprit
