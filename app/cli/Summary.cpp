#include "app/cli/Summary.h"

#include "app/cli/Terminal.h"
#include "core/json/SnapshotJson.h"
#include "core/support/ShellWords.h"

#include <ranges>

namespace culprit::cli {
namespace {

QString indented(const QString& text, int width) {
    return QString(text).replace('\n', '\n' + QString(width, ' '));
}

QString field(const Message& label, const QString& value) {
    constexpr int width = 13;
    const QString heading = label.translated() + ':';
    // A terminal gives these two columns each.
    const auto wide =
        std::ranges::count(heading, QChar::Script_Han, [](QChar letter) { return letter.script(); });
    return value.isEmpty() ? QString()
                           : heading.leftJustified(width - wide) + indented(value.trimmed(), width) + '\n';
}

QString field(const Message& label, const Message& value) {
    return field(label, value.translated());
}

QString mismatchText(const Message& label, const std::optional<Mismatch>& mismatch) {
    if (!mismatch)
        return {};
    return field(label, mismatch->describeSubject()) + field(Message::tr("Inputs"), mismatch->inputs) +
           field(Message::tr("Expected"), mismatch->expected) +
           field(Message::tr("Actual"), mismatch->actual);
}

/// For a failure that only a stock tool shows.
QString stockJobText(const Job& job, const Failure& failure) {
    constexpr qsizetype shownFrames = 15;
    const QStringList words = commandWords(job);
    QStringList frames;
    for (const SourcePlace& frame : failure.stack)
        frames += frame.function + "  " + frame.path;
    if (frames.size() > shownFrames)
        frames = frames.first(shownFrames) << "…";
    return field(Message::tr("Command"), shellWords(words)) +
           field(Message::tr("Code"),
                 Message::tr("%1 is in the export, and in the JSON as command.code.").arg(words.last())) +
           field(Message::tr("Stack"), frames.join('\n'));
}

QString failureFields(const Snapshot& snapshot) {
    const Failure& failure = *snapshot.failure;
    const Messages stages{Message::tr("front-end"), Message::tr("optimizer"), Message::tr("back-end")};
    Message pass = Message::verbatim(failure.pass);
    if (snapshot.guiltyStep && snapshot.sequence.size() > 1)
        pass =
            Message::tr("%1 (pass %2 of %3)").arg(pass, *snapshot.guiltyStep + 1, snapshot.sequence.size());
    if (!pass.isEmpty() && !failure.unit.isEmpty())
        pass = Message::tr("%1 on @%2").arg(pass, failure.unit);
    if (failure.unconfirmed)
        return field(Message::tr("Unconfirmed"),
                     Message::tr("The behaviour changes, but LLVM is not shown to be wrong.")) +
               field(Message::tr("Changed by"), pass) +
               mismatchText(Message::tr("Seen in"), failure.mismatch);
    return field(Message::tr("Failure"), nameOf(failure.kind)) +
           field(Message::tr("Stage"),
                 snapshot.stockJob ? stages[static_cast<int>(failure.stage)] : Message()) +
           field(Message::tr("Signature"), describe(failure.signature)) +
           field(Message::tr("Guilty pass"), pass) +
           field(Message::tr("Function"),
                 pass.isEmpty() && !failure.unit.isEmpty() ? '@' + failure.unit : QString()) +
           counterexampleText(failure.mismatch) + mismatchText(Message::tr("Proof in"), failure.proof) +
           (snapshot.stockJob ? stockJobText(*snapshot.stockJob, failure) : QString());
}

QString tableText(const Message& title, const std::vector<Suspect>& suspects, std::size_t rows) {
    QString text = '\n' + title.translated() + '\n';
    for (const Suspect& suspect : std::span(suspects).first(std::min(rows, suspects.size()))) {
        const QString place = suspect.function.isEmpty()
                                  ? suspect.path
                                  : suspect.function + "  " + suspect.path.section('/', -1) + ':' +
                                        QString::number(suspect.line);
        text += QString("%1  %2  %3\n").arg(rankText(suspect), 5).arg(suspect.score, 5, 'f', 3).arg(place);
    }
    return text;
}

QString whyText(const Ranking& ranking) {
    constexpr std::size_t shownLines = 12;
    const Suspect& suspect = ranking.functions.front();
    Messages lines{Message::tr("Why %1").arg(suspect.function),
                   Message::tr("Line %1 ran in %2 of %3 failing and %4 of %5 passing runs compared.")
                       .arg(suspect.line, suspect.failingRuns, ranking.failingRuns, suspect.passingRuns,
                            ranking.passingRuns)};
    lines += suspect.reasons;
    QString diff;
    if (const auto& nearest = suspect.nearest) {
        QStringList skipped;
        for (const int line : nearest->skippedLines | std::views::take(shownLines))
            skipped += QString::number(line);
        lines += (nearest->skippedLines.size() > shownLines
                      ? Message::tr("It passes %1,\nand then takes another way at line %2 and more.")
                      : Message::tr("It passes %1,\nand then takes another way at line %2."))
                     .arg(nearest->description, skipped.join(", "));
        diff = nearest->diff.section('\n', 0, 2 * shownLines).trimmed();
    }
    return '\n' + indented(Message::lines(lines).translated(), 2) + '\n' +
           (diff.isEmpty() ? "" : "    " + indented(diff, 4) + '\n');
}

QString annotationText(const Annotation& annotation) {
    const QString place =
        annotation.path + (annotation.line > 0 ? ':' + QString::number(annotation.line) : QString());
    QStringList lines{(annotation.function + "  " + place).trimmed(), annotation.text};
    lines.removeAll(QString());
    return field(annotation.ruledOut ? Message::tr("Ruled out") : Message::tr("Remark"), lines.join('\n'));
}

QString summaryText(const SavedInvestigation& investigation) {
    const Snapshot& snapshot = investigation.snapshot;
    QString text = snapshot.failure ? failureFields(snapshot) : QString();
    if (const SearchTotals& totals = snapshot.totals; snapshot.failure && !snapshot.stockJob) {
        const Message search =
            Message::tr("%1 runs in %2 s, %3 passing")
                .arg(totals.evaluations, QString::number(totals.seconds, 'f', 1), totals.passing);
        text += field(Message::tr("Search"),
                      snapshot.stopped ? Message::tr("%1 (stopped early)").arg(search) : search);
    }
    for (const Message& note : snapshot.shownNotes())
        text += field(Message::tr("Note"), note);
    for (const Annotation& annotation : investigation.annotations)
        text += annotationText(annotation);
    if (snapshot.id)
        text += field(Message::tr("Saved as"), QString::number(*snapshot.id));
    const Messages levels{Message::tr("low"), Message::tr("medium"), Message::tr("high")};
    if (const auto& ranking = snapshot.ranking)
        text += field(Message::tr("Confidence"), levels[static_cast<int>(ranking->confidence)]) +
                tableText(Message::tr("Files"), ranking->files, 5) +
                tableText(Message::tr("Functions"), ranking->functions, 10) +
                tableText(Message::tr("Lines"), ranking->lines, 5) + whyText(*ranking);
    return text + (text.isEmpty() ? "" : "\n") + snapshot.message.translated() + '\n';
}

} // namespace

QString counterexampleText(const std::optional<Mismatch>& counterexample) {
    return mismatchText(Message::tr("Wrong in"), counterexample);
}

Message nameOf(FailureKind kind) {
    return Messages{Message::tr("crash"), Message::tr("invalid-ir"), Message::tr("hang"),
                    Message::tr("memory"), Message::tr("wrong-code")}
        .at(static_cast<int>(kind));
}

QString rankText(const Suspect& suspect) {
    return (suspect.tied > 1 ? QString::number(suspect.rank + 1 - suspect.tied) + '-' : QString()) +
           QString::number(suspect.rank);
}

QString failureText(const Store::Entry& entry) {
    const auto kind = enumNamed<FailureKind>(failureKindNames, entry.kind);
    const Message what = entry.unconfirmed ? Message::tr("unconfirmed change")
                         : kind            ? nameOf(*kind)
                                           : Message();
    const Message place =
        entry.stage == Stage::Optimizer ? Message::verbatim(entry.pass) : describe(entry.stage);
    return Message::join(Message::tr("%1 in %2"), {what, place}).translated();
}

void printInvestigation(const SavedInvestigation& investigation, bool asJson) {
    if (asJson)
        printJson(toJson(investigation));
    else
        print(summaryText(investigation));
}

} // namespace culprit::cli
