#include "core/audit/UndefinedBehaviour.h"

#include <QRegularExpression>

namespace culprit {
namespace {

QString undefined(const QString& cause) {
    return "The program has undefined behaviour, so the optimizer may change what it does: " + cause;
}

std::optional<QString> findSanitizerError(ProgramAudit& audit) {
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
    if (const auto match = language.match(report); match.hasMatch())
        return audit.sentences(undefined(match.captured(1)), result.last);
    const QString kind = memory.match(report).captured(1);
    if (!kind.isEmpty() && !exhaustion.contains(kind))
        return audit.sentences(undefined("AddressSanitizer reports " + kind), result.last);
    if (!kind.isEmpty() || !run.endedByItself())
        audit.noteGap("undefined behaviour", run);
    return std::nullopt;
}

bool takesInput(const QByteArray& ir) {
    static const QRegularExpression source(
        R"(^(define .*@main\([^)]|@(_ZSt\dw?cin|stdin) = |declare .*@(\w*scanf|getchar\w*|gets|read|getenv)\())",
        QRegularExpression::MultilineOption);
    return QString::fromUtf8(ir).contains(source);
}

} // namespace

Soundness checkSoundness(ProgramAudit& audit) {
    constexpr double fairShare = 2.0 / 3;
    if (const auto error = audit.source() ? findSanitizerError(audit) : std::nullopt)
        return {error};

    const AuditResult filled = audit.run({"uninitialized"});
    const ProgramRun& zeros = filled.runs.front();
    const bool bothRan = std::ranges::all_of(filled.runs, [](const ProgramRun& run) {
        return run.endedByItself() || run.ending == ProgramRun::Ending::Signalled;
    });
    const bool showsIt = bothRan && !zeros.isIdenticalTo(filled.runs.back());
    // IR may compute with undef, so there only what shows counts.
    if (showsIt || (filled.accuses && audit.source()))
        return {audit.sentences(undefined("it uses uninitialized memory"), filled.accused)};
    if (!bothRan)
        audit.noteGap("uninitialized memory", zeros.endedByItself() ? filled.runs.back() : zeros);
    if (const auto cause = audit.source() ? std::nullopt : interpret(audit.ir(), audit.service()).undefined)
        return {audit.sentences(undefined(*cause), {})};

    const ProgramRun& reference = audit.reference();
    const bool runsMostCode = filled.reached >= fairShare;
    const bool givesUp = !runsMostCode || (reference.code != 0 && filled.reached < 1);
    return {.endsEarly = !reference.exited() || (givesUp && takesInput(audit.ir())),
            .runsMostCode = runsMostCode};
}

} // namespace culprit
