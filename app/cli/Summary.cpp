#include "app/cli/Summary.h"

#include "app/cli/Terminal.h"
#include "core/export/StockCommand.h"
#include "core/support/ShellWords.h"

#include <QJsonArray>

namespace culprit::cli {
namespace {

QString indented(const QString& text, int width) {
    return QString(text).replace('\n', '\n' + QString(width, ' '));
}

QString field(const QString& label, const QString& value) {
    constexpr int width = 13;
    return value.isEmpty() ? QString()
                           : (label + ':').leftJustified(width) + indented(value.trimmed(), width) + '\n';
}

QString mismatchText(const QString& label, const QJsonValue& mismatch) {
    return field(label, mismatch["subject"].toString()) + field("Inputs", mismatch["inputs"].toString()) +
           field("Expected", mismatch["expected"].toString()) +
           field("Actual", mismatch["actual"].toString());
}

/// For a failure that only a stock tool shows.
QString stockJobText(const QJsonObject& investigation) {
    constexpr qsizetype shownFrames = 15;
    const QStringList words = commandWords(stockJobIn(investigation["command"]));
    QStringList frames;
    for (const QJsonValue frame : investigation["failure"]["stack"].toArray())
        frames += frame["name"].toString() + "  " + frame["path"].toString();
    if (frames.size() > shownFrames)
        frames = frames.first(shownFrames) << "…";
    return field("Command", shellWords(words)) +
           field("Code", words.last() + " is in the export, and in the JSON as command.code.") +
           field("Stack", frames.join('\n'));
}

QString failureFields(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    const qsizetype sequenceLength = investigation["sequence"].toArray().size();
    QString pass = failure["pass"].toString();
    if (failure["step"].isDouble() && sequenceLength > 1)
        pass += QString(" (pass %1 of %2)").arg(failure["step"].toInt() + 1).arg(sequenceLength);
    const QString function = failure["function"].toString();
    if (!pass.isEmpty() && !function.isEmpty())
        pass += " on @" + function;
    if (failure["unconfirmed"].toBool())
        return field("Unconfirmed", "The behaviour changes, but LLVM is not shown to be wrong.") +
               field("Changed by", pass) + mismatchText("Seen in", failure["counterexample"]);
    const bool isStock = investigation.contains("command");
    return field("Failure", failure["kind"].toString()) +
           field("Stage", isStock ? failure["stage"].toString() : QString()) +
           field("Signature", failure["signature"].toString()) + field("Guilty pass", pass) +
           field("Function", pass.isEmpty() && !function.isEmpty() ? '@' + function : QString()) +
           mismatchText("Wrong in", failure["counterexample"]) + mismatchText("Proof in", failure["proof"]) +
           (isStock ? stockJobText(investigation) : QString());
}

QString placeText(const QJsonObject& suspect) {
    const QString path = suspect["path"].toString();
    return suspect.contains("name") ? QString("%1  %2:%3")
                                          .arg(suspect["name"].toString(), path.section('/', -1))
                                          .arg(suspect["line"].toInt())
                                    : path;
}

QString tableText(const QString& title, const QJsonArray& suspects, qsizetype rows) {
    QString text = '\n' + title + '\n';
    for (qsizetype row = 0; row < std::min(rows, suspects.size()); ++row) {
        const QJsonObject suspect = suspects[row].toObject();
        const int last = suspect["rank"].toInt();
        const int first = last + 1 - suspect["tied"].toInt();
        const QString rank = first < last ? QString("%1-%2").arg(first).arg(last) : QString::number(last);
        text += QString("%1  %2  %3\n")
                    .arg(rank, 5)
                    .arg(suspect["score"].toDouble(), 5, 'f', 3)
                    .arg(placeText(suspect));
    }
    return text;
}

QString whyText(const QJsonObject& suspect, const QJsonObject& counted) {
    QString text =
        QString("\nWhy %1\n  Line %2 ran in %3 of %4 failing and %5 of %6 passing runs compared.\n")
            .arg(suspect["name"].toString())
            .arg(suspect["line"].toInt())
            .arg(suspect["failing"].toInt())
            .arg(counted["failing"].toInt())
            .arg(suspect["passing"].toInt())
            .arg(counted["passing"].toInt());
    for (const auto& reason : suspect["reasons"].toArray())
        text += "  " + reason.toString() + '\n';
    const QJsonObject nearest = suspect["nearest"].toObject();
    if (nearest.isEmpty())
        return text;
    constexpr qsizetype shownLines = 12;
    const QStringList skipped = QVariant(nearest["skipped"].toArray().toVariantList()).toStringList();
    text += QString("  It passes %1,\n  and then takes another way at line %2%3.\n")
                .arg(nearest["change"].toString(), skipped.mid(0, shownLines).join(", "),
                     skipped.size() > shownLines ? " and more" : "");
    if (const QString diff = nearest["diff"].toString().section('\n', 0, 2 * shownLines).trimmed();
        !diff.isEmpty())
        text += "    " + indented(diff, 4) + '\n';
    return text;
}

QString annotationText(const QJsonObject& annotation) {
    const int line = annotation["line"].toInt();
    const QString place =
        annotation["path"].toString() + (line > 0 ? ':' + QString::number(line) : QString());
    QStringList lines{(annotation["name"].toString() + "  " + place).trimmed(),
                      annotation["text"].toString()};
    lines.removeAll(QString());
    return field(annotation["ruled-out"].toBool() ? "Ruled out" : "Remark", lines.join('\n'));
}

QString summaryText(const QJsonObject& investigation) {
    QString text;
    if (investigation.contains("failure"))
        text += failureFields(investigation);
    if (investigation.contains("failure") && !investigation.contains("command")) {
        const QJsonObject search = investigation["search"].toObject();
        text += field("Search", QString("%1 runs in %2 s, %3 passing%4")
                                    .arg(search["evaluations"].toInt())
                                    .arg(search["seconds"].toDouble(), 0, 'f', 1)
                                    .arg(search["passing"].toInt())
                                    .arg(investigation["stopped"].toBool() ? " (stopped early)" : ""));
    }
    for (const auto& note : investigation["notes"].toArray())
        text += field("Note", note.toString());
    for (const QJsonValue annotation : investigation["annotations"].toArray())
        text += annotationText(annotation.toObject());
    if (investigation.contains("id"))
        text += field("Saved as", QString::number(investigation["id"].toInteger()));
    if (const QJsonArray functions = investigation["functions"].toArray(); !functions.isEmpty()) {
        text += field("Confidence", investigation["confidence"].toString());
        text += tableText("Files", investigation["files"].toArray(), 5) +
                tableText("Functions", functions, 10) +
                tableText("Lines", investigation["lines"].toArray(), 5) +
                whyText(functions.first().toObject(), investigation["counted"].toObject());
    }
    return text + (text.isEmpty() ? "" : "\n") + investigation["message"].toString() + '\n';
}

} // namespace

QString counterexampleText(const QJsonObject& counterexample) {
    return mismatchText("Wrong in", counterexample);
}

QString failureText(const Store::Entry& entry) {
    const QString place = entry.stage == Stage::FrontEnd  ? "the front end"
                          : entry.stage == Stage::BackEnd ? "the back end"
                                                          : entry.pass;
    return (entry.unconfirmed ? "unconfirmed change" : entry.kind) + (place.isEmpty() ? "" : " in " + place);
}

void printInvestigation(const QJsonObject& investigation, bool asJson) {
    if (asJson)
        printJson(investigation);
    else
        print(summaryText(investigation));
}

} // namespace culprit::cli
