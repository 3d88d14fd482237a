#include "core/report/Tally.h"

#include "core/support/Error.h"

namespace culprit {
namespace {

using Kind = Claim::Kind;
using Source = ReportCommand::Source;
using Standing = Candidate::Standing;

/// Higher for the run without a failure that says more about the report.
auto weight(const Candidate& candidate, const CandidateResult& result, const Claim& claim) {
    const Status status = result.attempt.reproduction.dismissal.status;
    return std::tuple(candidate.standing == Standing::Own, claim.mayBeWrongCode && candidate.program.isWhole,
                      !candidate.program.isMakeshift, status == Status::ProgramAtFault,
                      status == Status::Undecided &&
                          (candidate.standing != Standing::Guess || !claim.mayBeWrongCode ||
                           !candidate.inferredTriple.isEmpty()));
}

const Message assertionAdvice =
    Message::tr("The report shows an assertion, and the packaged clang and llc have none, so the bug may be "
                "there unseen. Run the command with a build that has assertions.");

} // namespace

Message adviceFor(const Claim& claim) {
    switch (claim.kind) {
    case Kind::MissedOptimization:
        return Message::tr(
            "The report is about a missed optimization, and Culprit locates only crashes, hangs and wrong "
            "code. To see whether the better code would be right, give both forms to `culprit check`. To see "
            "where the passes stop, run `opt -print-changed`.");
    case Kind::Diagnostic:
        return Message::tr(
            "The report is about clang's errors or warnings, and Culprit locates only crashes, hangs and "
            "wrong code. Look for the message in clang's `Diagnostic*Kinds.td`, and then for its uses.");
    case Kind::OtherTool:
        return Message::tr("The report is about another tool than clang, opt and llc, which are all that "
                           "Culprit runs. If one of those fails too, give its command.");
    default:
        return {};
    }
}

void Tally::add(const Candidate& candidate, CandidateResult result) {
    ++m_count;
    const std::optional<Failure> failure = result.attempt.failure();
    Entry entry{candidate, std::move(result)};
    if (!failure) {
        if (!m_passing || weight(candidate, entry.result, m_claim) >
                              weight(m_passing->candidate, m_passing->result, m_claim))
            m_passing = std::move(entry);
        return;
    }
    const bool isNamedInTitle = candidate.source == Source::Mention && candidate.line == m_titleLine;
    const bool isGuess =
        (candidate.standing == Standing::Guess && !isNamedInTitle) || entry.result.hasStrayed;
    std::optional<Entry>& best = m_claim.fits(*failure) ? m_fitting : isGuess ? m_stray : m_differing;
    if (!best || (best->result.attempt.failure()->unconfirmed && !failure->unconfirmed))
        best = std::move(entry);
}

void Tally::addError(const Candidate& candidate, const Message& message) {
    ++m_count;
    skip(candidate);
    if (m_refused)
        return;
    m_refused = candidate;
    m_refusal = Message::lines({candidate.description(), message});
}

void Tally::skip(const Candidate& candidate) {
    m_missedOwnCommand =
        m_missedOwnCommand || (candidate.standing == Standing::Own && !candidate.program.isMakeshift);
}

bool Tally::isSettled() const {
    return m_fitting && !m_fitting->result.attempt.failure()->unconfirmed;
}

Attempt Tally::answer() const {
    if (m_fitting)
        return m_fitting->result.attempt;
    if (m_differing) {
        Attempt attempt = m_differing->result.attempt;
        attempt.compilation.notes +=
            Message::tr("This is not the failure that the report describes, so it may be another bug.");
        return attempt;
    }
    const bool hasRun = m_passing && (!m_refused || !m_missedOwnCommand || standsForOwnCommand(*m_passing));
    Attempt attempt = hasRun ? m_passing->result.attempt : Attempt();
    attempt.reproduction.dismissal = hasRun ? dismissal(*m_passing) : withoutAnyRun();
    Messages& notes = attempt.compilation.notes;
    if (m_refused && (m_missedOwnCommand || !hasRun || m_refused->source != Source::Default))
        notes += Message::tr("Another reading could not run. %1").arg(m_refusal);
    if (m_stray)
        notes += Message::tr("A guess fails with `%1`, which is not what the report describes. %2")
                     .arg(describe(m_stray->result.attempt.failure()->signature),
                          m_stray->result.attempt.compilation.notes.first());
    else
        notes += Message::tr("No reading of the report fails (%1 tried).").arg(m_count);
    return attempt;
}

bool Tally::standsForOwnCommand(const Entry& entry) {
    const ReportedProgram& program = entry.candidate.program;
    return entry.result.attempt.reproduction.dismissal.status == Status::ProgramAtFault ||
           (entry.candidate.standing == Standing::Own && (!program.isMakeshift || program.isJoined));
}

Dismissal Tally::withoutAnyRun() const {
    if (const Message advice = adviceFor(m_claim); !advice.isEmpty())
        return {Status::Undecided, advice};
    if (m_stray)
        return {
            Status::Undecided,
            Message::tr("Nothing that was tried fails as the report describes. Give the command that does.")};
    // Many a crash of the front end comes after errors about the code.
    if (m_claim.isCompilerFailure() && m_claim.expectsErrors && !m_refused->program.first().isIr())
        return {Status::Undecided,
                m_claim.kind == Kind::Assertion
                    ? assertionAdvice
                    : Message::tr("This clang rejects the code without crashing. Compare its errors with the "
                                  "report's: if they differ, the code or the command is incomplete.")};
    throw InputError(m_refusal);
}

Dismissal Tally::dismissal(const Entry& entry) const {
    const Dismissal& seen = entry.result.attempt.reproduction.dismissal;
    if (const Message advice = adviceFor(m_claim); !advice.isEmpty())
        return {Status::Undecided, advice};
    if (seen.status == Status::ProgramAtFault)
        return seen;
    // The instrumented `opt` has assertions.
    const bool isOptAlone = entry.result.attempt.compilation.tool == ToolKind::Opt;
    if (m_claim.kind == Kind::Assertion && m_claim.isCompilerFailure() &&
        (m_claim.stage ? m_claim.stage != Stage::Optimizer : !isOptAlone || m_claim.speaksOfBackEnd))
        return {Status::Undecided, assertionAdvice};
    return seen.status == Status::NotReproduced ? explainAbsence(entry) : seen;
}

Dismissal Tally::explainAbsence(const Entry& entry) const {
    const Attempt& attempt = entry.result.attempt;
    const Message seen = m_claim.isCompilerFailure()
                             ? Message::tr("The whole command runs to its end, with no crash or hang.")
                             : attempt.reproduction.dismissal.reason;
    const auto because = [&](Status status, const Message& sentences) {
        return Dismissal{status, Message::sentences({seen, sentences})};
    };
    if (entry.candidate.source == Source::User)
        return because(
            Status::NotReproduced,
            Message::tr("Your arguments took the place of the report's own command; try without them."));
    if (m_missedOwnCommand)
        return because(Status::Undecided,
                       Message::tr("But not every command of the report could be run on its code. Mend what "
                                   "the notes name, or pick the code with `--line`."));
    if (!entry.result.dropped.isEmpty() || entry.result.changes.mayMatter)
        return because(Status::Undecided,
                       Message::tr("But the code or the command had to be changed, and the bug may need what "
                                   "was lost. Try a newer toolchain, or give the whole command yourself."));
    if (m_claim.stage == Stage::BackEnd && attempt.compilation.tool == ToolKind::Opt)
        return because(Status::Undecided, Message::tr("But the report shows the back end failing, which this "
                                                      "command does not run. Try `--tool llc`."));
    if (attempt.compilation.leavesWorkToLinker)
        return because(Status::Undecided,
                       Message::tr("But the passes that run in the linker were not tried. Give the linker's "
                                   "IR, from `-Wl,--save-temps`, with `-passes=lto<O2>`."));
    if (m_claim.mayBeWrongCode && m_claim.isWrongUnoptimized)
        return because(Status::Undecided,
                       Message::tr("But the report finds the unoptimized program wrong too, and that is what "
                                   "Culprit compares with. Hold its output against another compiler's."));
    if (m_claim.hasAttachment && !entry.candidate.program.first().isAttached)
        return because(Status::Undecided,
                       Message::tr("But the report also has an attachment, which may be the real input. "
                                   "Unpack it beside the report, under the name that the report uses."));
    if (m_stray)
        return because(
            Status::Undecided,
            Message::tr("But a guess fails in another way. Give its arguments to investigate that."));
    if (entry.candidate.standing != Standing::Own)
        return because(Status::NotReproduced,
                       Message::tr("The report has no whole command for this code, so the options were "
                                   "guessed. If you know them, give them."));
    if (m_claim.kind == Kind::Unknown)
        return because(
            Status::NotReproduced,
            Message::tr(
                "The report names no crash, hang or wrong code, and Culprit looks for nothing else."));
    if (m_claim.version == m_llvmVersion)
        return because(Status::NotReproduced,
                       Message::tr("The report is of this very release, so the reporter's machine, headers "
                                   "or build must differ."));
    return because(Status::NotReproduced, Message::tr("Nothing else explains that, so the bug is probably "
                                                      "newer than this LLVM or already fixed in it."));
}

} // namespace culprit
