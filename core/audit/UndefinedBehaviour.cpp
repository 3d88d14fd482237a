#include "core/audit/UndefinedBehaviour.h"

#include "core/ir/ModuleFacts.h"

#include <QRegularExpression>

#include <csignal>

namespace culprit {
namespace {

Message undefined(const Message& cause) {
    return Message::tr("The program has undefined behaviour, so the optimizer may change what it does: %1")
        .arg(cause);
}

struct SanitizerError {
    Message sentences;
    bool isAtNull = false;
};

std::optional<SanitizerError> findSanitizerError(ProgramAudit& audit) {
    static const QRegularExpression language(R"(: runtime error: (.*))");
    static const QRegularExpression memory(R"(ERROR: AddressSanitizer: (?:attempting )?([\w-]+))");
    // The sanitizer's own appetite can cause these.
    static const QStringList exhaustion{"requested", "allocator", "out", "calloc", "stack-overflow"};
    const AuditResult result = audit.runSanitized();
    const ProgramRun& run = result.runs.front();
    const ProgramRun& reference = audit.reference();
    // A report ends the run, so what looks like one in a run that ends as usual is the program's own text.
    if (run.ending == reference.ending && run.code == reference.code && run.errors == reference.errors)
        return std::nullopt;
    const QString report = QString::fromUtf8(run.errors);
    const bool isAtNull = report.contains("null pointer") || report.contains("points to the zero page");
    const auto found = [&](const Message& cause) {
        return SanitizerError{audit.sentences(undefined(cause), result.last), isAtNull};
    };
    if (const auto match = language.match(report); match.hasMatch())
        return found(Message::verbatim(match.captured(1)));
    // The report of this one would read the program's file, which the sandbox forbids, so it traps.
    if (run.ending == ProgramRun::Ending::Signalled && run.code == SIGILL && reference.exited())
        return found(Message::tr("it calls a function through a pointer of another type"));
    const QString kind = memory.match(report).captured(1);
    if (kind == "SEGV" && !isAtNull && report.contains("caused by a WRITE"))
        return found(Message::tr("it writes to memory that is read-only or not its own"));
    if (!kind.isEmpty() && !exhaustion.contains(kind))
        return found(Message::tr("AddressSanitizer reports %1").arg(kind));
    if (!kind.isEmpty() || !run.endedByItself())
        audit.noteGap(Message::tr("undefined behaviour"), run);
    return std::nullopt;
}

bool readsInput(const ModuleFacts& facts) {
    static const QRegularExpression reader(
        R"(^(_ZSt\dw?cin|stdin|(__isoc\d+_)?w?scanf|getchar\w*|gets|read)$)");
    return facts.externals.indexOf(reader) >= 0;
}

bool takesArguments(const ModuleFacts& facts) {
    return (facts.definesMain() && facts.function("main")->parameters > 0) ||
           facts.externals.contains("getenv");
}

} // namespace

Soundness checkSoundness(ProgramAudit& audit) {
    constexpr double fairShare = 2.0 / 3;
    const auto facts = factsOf(audit.ir(), audit.helper());
    const bool wantsInput = readsInput(*facts);
    const bool wantsArguments = takesArguments(*facts);
    if (const auto error = audit.source() ? findSanitizerError(audit) : std::nullopt)
        return {error->sentences, wantsInput || (wantsArguments && error->isAtNull)};

    const AuditResult filled = audit.run({"uninitialized"});
    const ProgramRun& zeros = filled.runs.front();
    const bool bothRan = std::ranges::all_of(filled.runs, [](const ProgramRun& run) {
        return run.endedByItself() || run.ending == ProgramRun::Ending::Signalled;
    });
    const bool showsIt = bothRan && !zeros.isIdenticalTo(filled.runs.back());
    // IR may compute with undef, so there only what shows counts.
    if (showsIt || (filled.accuses && audit.source()))
        return {
            audit.sentences(undefined(Message::tr("it uses memory that is uninitialized, or was given back")),
                            filled.accused),
            wantsInput};
    if (!bothRan || zeros.ending != audit.reference().ending)
        audit.noteGap(Message::tr("uninitialized memory"),
                      zeros.endedByItself() ? filled.runs.back() : zeros);
    if (const auto cause = audit.source() ? std::nullopt : interpret(audit.ir(), audit.helper()).undefined)
        return {audit.sentences(undefined(*cause), {})};

    const ProgramRun& reference = audit.reference();
    const bool runsMostCode = filled.reached >= fairShare;
    const bool givesUp = !runsMostCode || (reference.code != 0 && filled.reached < 1);
    return {.endsEarly = !reference.exited() || (givesUp && (wantsInput || wantsArguments)),
            .runsMostCode = runsMostCode};
}

} // namespace culprit
