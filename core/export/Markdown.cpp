#include "core/export/Formats.h"

namespace culprit::formats {
namespace {

/// More backticks than the text has in a row.
QString ticksFor(const QString& text, qsizetype least) {
    QString ticks(least, '`');
    while (text.contains(ticks))
        ticks += ticks;
    return ticks;
}

QString code(const QString& text) {
    const QString ticks = ticksFor(text, 1);
    const QString padding = ticks.size() > 1 ? " " : "";
    return ticks + padding + text.simplified() + padding + ticks;
}

QString fenced(const QString& language, const QString& text) {
    return QString("%1%2\n%3\n%1\n\n").arg(ticksFor(text, 3), language, text);
}

} // namespace

QString markdown(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    QString text = "# " + code(title(investigation)) + "\n\n";
    text += "Seen with LLVM " + code(investigation["llvm"].toString()) + ", built with assertions.\n\n";
    text += fenced("llvm", reproducerIr(investigation)) +
            fenced("sh", reproducerCommand(investigation) + " reproducer.ll");
    text += "## Failure\n\n" + fenced("text", failureDetails(investigation));
    if (const QString pass = failure["pass"].toString(); !pass.isEmpty()) {
        const QString function = failure["function"].toString();
        text += "The guilty pass is " + code(pass) +
                (function.isEmpty() ? "" : ", on " + code('@' + function)) + ".\n\n";
    }
    const QJsonArray suspects = leadingFunctions(investigation);
    if (!suspects.isEmpty())
        text += "## Suspects\n\nCulprit ranked these by comparing failing and passing runs. They are leads, "
                "not a "
                "diagnosis.\n\n| Rank | Score | Function | Line |\n|---|---|---|---|\n";
    for (const QJsonValue suspect : suspects)
        text += QString("| %1 | %2 | %3 | [%4](%5) |\n")
                    .arg(QString::number(suspect["rank"].toInt()),
                         QString::number(suspect["score"].toDouble(), 'f', 3),
                         code(suspect["name"].toString()).replace('|', "\\|"), code(place(suspect)),
                         permalink(investigation, suspect));
    return text.trimmed() + '\n';
}

} // namespace culprit::formats
