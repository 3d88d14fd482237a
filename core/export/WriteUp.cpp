#include "core/export/WriteUp.h"

#include "core/export/Sharing.h"
#include "core/model/Conclusion.h"
#include "core/support/PlainText.h"

#include <QRegularExpression>
#include <QUrl>
#include <ranges>

namespace culprit::formats {
namespace {

QString mismatchText(const QString& heading, const Mismatch& mismatch) {
    return QString("%1 %2\nInputs:   %3\nExpected: %4\nActual:   %5")
        .arg(heading, mismatch.describeSubject().english(),
             mismatch.inputs.isEmpty() ? "none" : mismatch.inputs.english(), mismatch.expected.english(),
             mismatch.actual.english());
}

QString titleOf(const Failure& failure, bool isStock) {
    if (failure.unconfirmed)
        return "Unconfirmed: the behaviour changes" + (failure.pass.isEmpty() ? "" : " at " + failure.pass);
    const QString part = isStock ? toString(failure.stage) : failure.pass;
    return (part.isEmpty() ? "" : '[' + part + "] ") + describe(failure.signature).english();
}

QString caveatOf(const Failure& failure, bool isStock) {
    if (failure.unconfirmed)
        return "This is unconfirmed, and not shown to be a bug of LLVM. The behaviour changes at this step, "
               "but the step may be legal and the program at fault.";
    if (!isStock)
        return {};
    if (failure.stage == Stage::BackEnd && failure.kind == FailureKind::WrongCode)
        return "The failure is in the back end. It shows when the program that the command compiles is run.";
    return failure.stage == Stage::FrontEnd ? "The failure is in clang's front end."
           : failure.stage == Stage::BackEnd
               ? "The failure is in the back end."
               : "The failure is in clang's optimizer, and opt does not show it.";
}

QString detailsOf(const Failure& failure, bool isStock) {
    constexpr qsizetype shownCharacters = 4000;
    QString text =
        failure.mismatch
            ? mismatchText(failure.unconfirmed ? "A change in" : "Wrong code in", *failure.mismatch)
            : (describe(failure.signature).english() + '\n' + proseToShare(failure.log).left(shownCharacters))
                  .trimmed();
    if (failure.proof)
        text += mismatchText("\n\nThe guilty step breaks the IR's rules in", *failure.proof);
    if (isStock && !failure.stack.empty()) {
        text += "\n\nStack, innermost first:";
        for (const SourcePlace& frame : failure.stack)
            text += QString("\n  %1 (%2)").arg(frame.function, frame.path);
    }
    return text;
}

WriteUp::Listing listingOf(const Job& job) {
    static const QRegularExpression origin("^(; ModuleID|source_filename) = .*\n",
                                           QRegularExpression::MultilineOption);
    QString code = codeToShare(job.input, job.language);
    if (job.language == "ll")
        return {"llvm", code.remove(origin).trimmed()};
    return {job.language == "c" ? "c" : "cpp", code.trimmed()};
}

std::vector<Suspect> suspectsToShare(const std::vector<Suspect>& suspects, std::size_t most = SIZE_MAX) {
    std::vector<Suspect> shared;
    for (const Suspect& suspect : suspects | std::views::take(std::min(most, suspects.size())))
        shared.push_back({proseToShare(suspect.path), proseToShare(suspect.function), suspect.line,
                          suspect.score, suspect.rank, suspect.tied, suspect.failingRuns,
                          suspect.passingRuns});
    return shared;
}

} // namespace

WriteUp::WriteUp(const SavedInvestigation& investigation) {
    const Snapshot& snapshot = investigation.snapshot;
    const Failure failure = snapshot.failure.value_or(Failure());
    const bool isStock = snapshot.stockJob.has_value();
    title = proseToShare(titleOf(failure, isStock)).simplified();
    caveat = caveatOf(failure, isStock);
    conclusion = proseToShare(snapshot.message.english());
    details = proseToShare(detailsOf(failure, isStock));
    llvmVersion = proseToShare(snapshot.llvmVersion);
    kind = failure.kind;
    unconfirmed = failure.unconfirmed;
    pass = proseToShare(failure.pass);
    function = proseToShare(failure.unit);
    obstacle = whyNoReproducer(snapshot);
    wrongOutput = codeToShare(snapshot.wrongOutput, "ll");

    Job job = snapshot.stockJob.value_or(snapshot.reproducer.value_or(Job()));
    if (isStock)
        stockTool = job.tool;
    else
        job.arguments +=
            kind == FailureKind::InvalidIr ? QStringList{"-verify-each", "-S"} : QStringList{"-S"};
    const QStringList words = commandWords(job);
    reproducer = listingOf(job);
    reproducer.command = commandToShare(words);
    bareCommand = commandToShare(words.first(words.size() - 1));

    if (const auto original = sourceOf(investigation);
        original && listingOf(*original).code != reproducer.code) {
        source = listingOf(*original);
        // A report's code may be one of several files, and the notes say with what flags. A file's arguments
        // may mix clang's and opt's, which only Culprit takes.
        if (!snapshot.reading)
            source.command =
                commandToShare(QStringList{"culprit", "localize", "source." + source.language} +
                               optionsOf(investigation) + QStringList{"--"} + original->arguments);
    }

    QStringList lines = english(snapshot.shownNotes());
    if (const QString code = reproducer.code + '\n' + source.code; withoutHome(code) != code)
        lines += "The code seems to name a home folder. That was kept, since the failure may depend on it.";
    notes = proseToShare(lines.join('\n'));

    if (const auto& all = snapshot.ranking)
        ranking = {suspectsToShare(all->files), suspectsToShare(all->functions),
                   suspectsToShare(all->lines, Ranking::printedLines)};
    for (const Excerpt& excerpt : snapshot.excerpts)
        excerpts.push_back({proseToShare(excerpt.path), proseToShare(excerpt.function), excerpt.firstLine,
                            proseToShare(excerpt.text)});
    fitness = snapshot.sequences.history;
}

std::span<const Suspect> WriteUp::leadingFunctions() const {
    return std::span(ranking.functions).first(std::min<std::size_t>(10, ranking.functions.size()));
}

QString WriteUp::sourceRoot() const {
    return llvmVersion.isEmpty() ? QString()
                                 : "https://github.com/llvm/llvm-project/blob/llvmorg-" +
                                       QUrl::toPercentEncoding(llvmVersion) + '/';
}

QString WriteUp::permalink(const Suspect& suspect) const {
    if (!suspect.path.startsWith("llvm/") || suspect.path.contains("..") || llvmVersion.isEmpty())
        return {};
    return sourceRoot() + QUrl::toPercentEncoding(suspect.path, "/") + "#L" + QString::number(suspect.line);
}

QString place(const Suspect& suspect) {
    return suspect.path.section('/', -1) + ':' + QString::number(suspect.line);
}

} // namespace culprit::formats
