#include "core/report/Report.h"

#include "core/report/OtherLanguages.h"
#include "core/report/Tally.h"
#include "core/support/Error.h"
#include "core/support/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace culprit {
namespace {

QString readText(const QString& path) {
    return QTextStream(readInput(path)).readAll();
}

/// Files that the report names and that lie right beside it.
std::vector<Listing> findAttachments(const QString& text, const QString& reportPath) {
    static const QRegularExpression fileName(
        R"((?<![-\w.+])([-\w+][-\w.+]*?\.(ll|c|i|cc|cpp|cxx|ii|h|hpp))(\.txt)?\b)");
    constexpr std::size_t mostAttachments = 10;
    std::vector<Listing> found;
    QSet<QString> seen{QFileInfo(reportPath).fileName()};
    for (const auto& match : fileName.globalMatch(text)) {
        if (found.size() == mostAttachments)
            break;
        const QFileInfo file(QFileInfo(reportPath).dir(), match.captured());
        if (!seen.contains(file.fileName()) && file.isFile() && !file.isSymLink() && file.size() > 0)
            found.push_back({.suffix = match.captured(2) == "ll"                ? "ll"
                                       : languageOf(match.captured(1)) == "cpp" ? "cpp"
                                                                                : "c",
                             .code = readText(file.filePath()),
                             .fileName = match.captured(1),
                             .isAttached = true});
        seen << file.fileName();
    }
    return found;
}

Message whyNoCode(const QString& text, const ReportLines& lines, const Claim& claim) {
    if (const auto language = findOtherLanguage(lines))
        return Message::sentences({language->advice(), adviceFor(claim)});
    if (Message advice = adviceFor(claim); !advice.isEmpty())
        return advice;
    if (text.contains(QRegularExpression(R"(Transformation (doesn't verify|seems)|\n=>\s)")))
        return Message::tr("The report shows only Alive2's listing, which is not LLVM IR. The IR that Alive2 "
                           "was given is needed.");
    if (text.contains(
            QRegularExpression(R"(github\.com/\S{0,200}files/|(?i)attach|Crash reproducer for clang)")))
        return Message::tr("The report's code is in an attachment. Unpack it beside the report, under the "
                           "name that the report uses.");
    if (text.contains(QRegularExpression(R"(godbolt\.org|compiler-explorer\.com|alive2\.llvm\.org)")))
        return Message::tr("The report's code is behind a Compiler Explorer link, which Culprit does not "
                           "follow. Paste it into the report.");
    return Message::tr("The report holds no IR, C or C++.");
}

std::vector<ReportedProgram> findPrograms(const Request& request, const QString& text,
                                          const ReportLines& lines) {
    constexpr std::size_t maxListings = 50;
    const auto holdsLine = [&](const Listing& listing) {
        return *request.reportLine >= listing.firstLine && *request.reportLine <= listing.lastLine;
    };
    std::vector<Listing> listings = findListings(lines);
    if (listings.size() > maxListings && request.reportLine)
        std::erase_if(listings, std::not_fn(holdsLine));
    listings.resize(std::min(listings.size(), maxListings));
    std::ranges::move(findAttachments(text, request.inputPath), std::back_inserter(listings));
    std::vector<ReportedProgram> programs = groupListings(listings);
    if (!request.reportLine)
        return programs;
    std::erase_if(programs, [&](const ReportedProgram& program) {
        return program.isJoined || std::ranges::none_of(program.files, holdsLine);
    });
    if (programs.empty())
        throw InputError(
            Message::tr("Line %1 of the report is not part of any IR, C or C++.").arg(*request.reportLine));
    return programs;
}

/// Equal for two candidates that would do the same. Without the level, for two that would compile alike.
QStringList keyOf(const Candidate& candidate, bool withLevel) {
    QStringList key;
    for (const Listing& file : candidate.program.files)
        key << file.suffix << file.code;
    for (const Candidate::Run& run : candidate.runs)
        key << toolNames[static_cast<int>(run.tool)] << run.flags.arguments;
    if (!withLevel)
        key.removeIf(isLevel);
    return key;
}

/// Plain `instcombine` stops for want of a fixpoint, which can hide what the report is about.
CandidateResult tryTolerantly(const Candidate& candidate, const Request& request, bool wantsFixpoint,
                              Worker& worker) {
    CandidateResult result = tryCandidate(candidate, request, worker);
    const std::optional<Failure>& failure = result.attempt.failure();
    if (wantsFixpoint || !failure || !failure->log.contains("did not reach a fixpoint"))
        return result;
    Candidate tolerant = candidate;
    for (Candidate::Run& run : tolerant.runs)
        run.flags.arguments.replaceInStrings(QRegularExpression("(?<=[=,(])instcombine(?![<\\w])"),
                                             "instcombine<no-verify-fixpoint>");
    CandidateResult second = tryCandidate(tolerant, request, worker);
    return second.attempt.failure() || candidate.standing == Candidate::Standing::Guess ? second : result;
}

} // namespace

bool hasReportSuffix(const QString& path) {
    return QStringList{"md", "markdown", "txt", "log", "sh"}.contains(QFileInfo(path).suffix().toLower());
}

bool isReport(const Request& request) {
    static const QRegularExpression command(R"(^ *;(?>.*?\b(opt|llc)(-\d+)? ).*(-\w|%s|\.ll\b))",
                                            QRegularExpression::MultilineOption);
    const QString suffix = QFileInfo(request.inputPath).suffix().toLower();
    if (hasReportSuffix(request.inputPath))
        return true;
    if (isCOrCxx(request.inputPath) || suffix == "bc" || !QFileInfo(request.inputPath).isFile())
        return false;
    if (suffix != "ll")
        return request.arguments.isEmpty() || readText(request.inputPath).contains("```");
    return request.arguments.isEmpty() && request.tool != ToolKind::Llc &&
           readText(request.inputPath).contains(command);
}

Attempt reproduceReport(const Request& request, Worker& worker) {
    constexpr qsizetype maxTries = 40;
    const QString text = readText(request.inputPath);
    const ReportLines lines = splitReport(text);
    const Claim claim = findClaim(lines);
    const std::vector<ReportedProgram> programs = findPrograms(request, text, lines);
    if (programs.empty())
        throw InputError(whyNoCode(text, lines, claim));
    Request judged = request;
    if (request.oracle == OracleKind::Auto && claim.isCompilerFailure())
        judged.oracle = OracleKind::Crash;

    Tally tally(claim, titleIndex(lines).value_or(-1) + 1, worker.runner.llvmVersion());
    QSet<QStringList> tried;
    QSet<QStringList> refused;
    for (const Candidate& candidate : findCandidates(programs, lines, claim, request, worker)) {
        if (tried.contains(keyOf(candidate, true)) || refused.contains(keyOf(candidate, false)))
            continue;
        if (tried.size() == maxTries) {
            tally.skip(candidate);
            continue;
        }
        tried << keyOf(candidate, true);
        try {
            tally.add(candidate, tryTolerantly(candidate, judged, text.contains("reach a fixpoint"), worker));
        } catch (const InputError& error) {
            refused << keyOf(candidate, false);
            tally.addError(candidate, error.message());
        }
        if (tally.isSettled())
            break;
    }
    if (tried.isEmpty())
        throw InputError(Message::tr("The report has code, but no command for it that can be used. Give the "
                                     "arguments yourself, such as `-passes=sroa,gvn` or `-O2`."));
    // What such a report shows of IR or C is often only an excerpt.
    const std::optional<OtherLanguage> language = findOtherLanguage(lines);
    try {
        Attempt attempt = tally.answer();
        if (language && !attempt.failure())
            attempt.compilation.notes += language->advice();
        return attempt;
    } catch (const InputError& error) {
        throw InputError(language ? Message::lines({language->advice(), error.message()}) : error.message());
    }
}

} // namespace culprit
