#include "core/report/Tally.h"

#include "core/support/Error.h"

namespace culprit {
namespace {

using Kind = Claim::Kind;
using Source = ReportCommand::Source;
using Standing = Candidate::Standing;

/// Higher for the run without a failure that says more about the report.
auto weight(const Candidate& candidate, const Trial& trial, const Claim& claim) {
    const Status status = trial.attempt.reproduction.dismissal.status;
    return std::tuple(candidate.standing == Standing::Own, claim.mayBeWrongCode && candidate.program.isWhole,
                      !candidate.program.isMakeshift, status == Status::ProgramAtFault,
                      status == Status::Undecided &&
                          (candidate.standing != Standing::Guess || !claim.mayBeWrongCode ||
                           !candidate.inferredTriple.isEmpty()));
}

const QString assertionAdvice = "The report shows an assertion, and the packaged clang and llc have none, so "
                                "the bug may be there unseen. "
                                "Run the command with a build that has assertions.";

} // namespace

QString adviceFor(const Claim& claim) {
    switch (claim.kind) {
    case Kind::MissedOptimization:
        return "The report is about a missed optimization, and Culprit locates only crashes, hangs and wrong "
               "code. To see whether the better code would be right, give both forms to `culprit check`. To "
               "see "
               "where the passes stop, run `opt -print-changed`.";
    case Kind::Diagnostic:
        return "The report is about clang's errors or warnings, and Culprit locates only crashes, hangs and "
               "wrong code. Look for the message in clang's `Diagnostic*Kinds.td`, and then for its uses.";
    case Kind::OtherTool:
        return "The report is about another tool than clang, opt and llc, which are all that Culprit runs. "
               "If "
               "one of those fails too, give its command.";
    default:
        return {};
    }
}

void Tally::add(const Candidate& candidate, Trial trial) {
    ++m_count;
    const std::optional<Failure> failure = trial.attempt.failure();
    Entry entry{candidate, std::move(trial)};
    if (!failure) {
        if (!m_passing ||
            weight(candidate, entry.trial, m_claim) > weight(m_passing->candidate, m_passing->trial, m_claim))
            m_passing = std::move(entry);
        return;
    }
    const bool isNamedInTitle = candidate.source == Source::Mention && candidate.line == m_titleLine;
    const bool isGuess = (candidate.standing == Standing::Guess && !isNamedInTitle) || entry.trial.hasStrayed;
    std::optional<Entry>& best = m_claim.fits(*failure) ? m_fitting : isGuess ? m_stray : m_differing;
    if (!best || (best->trial.attempt.failure()->unconfirmed && !failure->unconfirmed))
        best = std::move(entry);
}

void Tally::addError(const Candidate& candidate, const QString& message) {
    ++m_count;
    skip(candidate);
    if (m_refused)
        return;
    m_refused = candidate;
    m_refusal = candidate.description() + '\n' + message;
}

void Tally::skip(const Candidate& candidate) {
    m_missedOwnCommand =
        m_missedOwnCommand || (candidate.standing == Standing::Own && !candidate.program.isMakeshift);
}

bool Tally::isSettled() const {
    return m_fitting && !m_fitting->trial.attempt.failure()->unconfirmed;
}

Attempt Tally::answer() const {
    if (m_fitting)
        return m_fitting->trial.attempt;
    if (m_differing) {
        Attempt attempt = m_differing->trial.attempt;
        attempt.compilation.notes +=
            "This is not the failure that the report describes, so it may be another bug.";
        return attempt;
    }
    const bool hasRun = m_passing && (!m_refused || !m_missedOwnCommand || standsForOwnCommand(*m_passing));
    Attempt attempt = hasRun ? m_passing->trial.attempt : Attempt();
    attempt.reproduction.dismissal = hasRun ? dismissal(*m_passing) : withoutAnyRun();
    QStringList& notes = attempt.compilation.notes;
    if (m_refused && (m_missedOwnCommand || !hasRun || m_refused->source != Source::Default))
        notes += "Another reading could not run. " + m_refusal;
    if (m_stray)
        notes += QString("A guess fails with `%1`, which is not what the report describes. %2")
                     .arg(m_stray->trial.attempt.failure()->signature,
                          m_stray->trial.attempt.compilation.notes.first());
    else
        notes += QString("No reading of the report fails (%1 tried).").arg(m_count);
    return attempt;
}

bool Tally::standsForOwnCommand(const Entry& entry) {
    const ReportedProgram& program = entry.candidate.program;
    return entry.trial.attempt.reproduction.dismissal.status == Status::ProgramAtFault ||
           (entry.candidate.standing == Standing::Own && (!program.isMakeshift || program.isJoined));
}

Dismissal Tally::withoutAnyRun() const {
    if (const QString advice = adviceFor(m_claim); !advice.isEmpty())
        return {Status::Undecided, advice};
    if (m_stray)
        return {Status::Undecided,
                "Nothing that was tried fails as the report describes. Give the command that does."};
    // Many a crash of the front end comes after errors about the code.
    if (m_claim.isCompilerFailure() && m_claim.expectsErrors && !m_refused->program.first().isIr())
        return {Status::Undecided, m_claim.kind == Kind::Assertion
                                       ? assertionAdvice
                                       : "This clang rejects the code without crashing. Compare its errors "
                                         "with the report's: if they "
                                         "differ, the code or the command is incomplete."};
    throw InputError(m_refusal);
}

Dismissal Tally::dismissal(const Entry& entry) const {
    const Dismissal& seen = entry.trial.attempt.reproduction.dismissal;
    if (const QString advice = adviceFor(m_claim); !advice.isEmpty())
        return {Status::Undecided, advice};
    if (seen.status == Status::ProgramAtFault)
        return seen;
    // The instrumented `opt` has assertions.
    const bool isOptAlone = entry.trial.attempt.compilation.codeGenerator == Compilation::CodeGenerator::None;
    if (m_claim.kind == Kind::Assertion && m_claim.isCompilerFailure() &&
        (m_claim.stage ? m_claim.stage != Stage::Optimizer : !isOptAlone || m_claim.speaksOfBackEnd))
        return {Status::Undecided, assertionAdvice};
    return seen.status == Status::NotReproduced ? explainAbsence(entry) : seen;
}

Dismissal Tally::explainAbsence(const Entry& entry) const {
    const Attempt& attempt = entry.trial.attempt;
    const QString seen = m_claim.isCompilerFailure()
                             ? "The whole command runs to its end, with no crash or hang."
                             : attempt.reproduction.dismissal.reason;
    const auto because = [&](Status status, const QString& sentences) {
        return Dismissal{status, seen + ' ' + sentences};
    };
    if (entry.candidate.source == Source::User)
        return because(Status::NotReproduced,
                       "Your arguments took the place of the report's own command; try without them.");
    if (m_missedOwnCommand)
        return because(Status::Undecided,
                       "But not every command of the report could be run on its code. Mend "
                       "what the notes name, or pick the code with `--line`.");
    if (!entry.trial.dropped.isEmpty() || entry.trial.changes.mayMatter)
        return because(
            Status::Undecided,
            "But the code or the command had to be changed, and the bug may need what was lost. Try a "
            "newer toolchain, or give the whole command yourself.");
    if (m_claim.stage == Stage::BackEnd &&
        attempt.compilation.codeGenerator == Compilation::CodeGenerator::None)
        return because(
            Status::Undecided,
            "But the report shows the back end failing, which this command does not run. Try `--tool llc`.");
    if (attempt.compilation.leavesWorkToLinker)
        return because(Status::Undecided, "But the passes that run in the linker were not tried. Give the "
                                          "linker's IR, from `-Wl,--save-temps`, with `-passes=lto<O2>`.");
    if (m_claim.mayBeWrongCode && m_claim.isWrongUnoptimized)
        return because(Status::Undecided,
                       "But the report finds the unoptimized program wrong too, and that is what Culprit "
                       "compares with. Hold its output against another compiler's.");
    if (m_claim.hasAttachment && !entry.candidate.program.first().isAttached)
        return because(Status::Undecided,
                       "But the report also has an attachment, which may be the real input. Unpack it beside "
                       "the report, under the name that the report uses.");
    if (m_stray)
        return because(Status::Undecided,
                       "But a guess fails in another way. Give its arguments to investigate that.");
    if (entry.candidate.standing != Standing::Own)
        return because(
            Status::NotReproduced,
            "The report has no whole command for this code, so the options were guessed. If you know "
            "them, give them.");
    if (m_claim.kind == Kind::Unknown)
        return because(Status::NotReproduced,
                       "The report names no crash, hang or wrong code, and Culprit looks "
                       "for nothing else.");
    if (m_claim.version == m_llvmVersion)
        return because(
            Status::NotReproduced,
            "The report is of this very release, so the reporter's machine, headers or build must differ.");
    return because(
        Status::NotReproduced,
        "Nothing else explains that, so the bug is probably newer than this LLVM or already fixed in it.");
}

} // namespace culprit
