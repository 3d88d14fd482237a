#include "core/export/Formats.h"
#include "core/export/MissingReproducer.h"

#include <QRegularExpression>

namespace culprit::formats {
namespace {

/// Renderers count only so many backticks, so a long row is broken: by a zero-width space, or in a program,
/// where it stands in a string, by an escape.
QString withShortRows(QString text, const QString& language = "text") {
    static const QRegularExpression row("(`{16})`");
    return text.replace(row, language == "llvm"                     ? R"(\1\60)"
                             : language == "c" || language == "cpp" ? R"(\1\140)"
                                                                    : "\\1\u200B`");
}

/// More backticks than the text has in a row.
QString ticksFor(const QString& text, qsizetype least) {
    QString ticks(least, '`');
    while (text.contains(ticks))
        ticks += ticks;
    return ticks;
}

QString code(const QString& text) {
    const QString line = withShortRows(text.simplified());
    // An empty span would be two backticks that open another.
    if (line.isEmpty())
        return {};
    const QString ticks = ticksFor(line, 1);
    const QString padding = ticks.size() > 1 ? " " : "";
    return ticks + padding + line + padding + ticks;
}

/// In a table a bar ends the cell even within code, and renderers differ on a backslash before its escape.
QString codeInCell(const QString& text) {
    return code(QString(text).replace("\\|", "\\ |")).replace('|', "\\|");
}

QString fenced(const QString& language, const QString& text) {
    const QString lines = withShortRows(text, language);
    return QString("%1%2\n%3\n%1\n\n").arg(ticksFor(lines, 3), language, lines);
}

QString suspectRow(const QJsonObject& investigation, const QJsonValue& suspect) {
    const QString line = codeInCell(place(suspect));
    const QString link = permalink(investigation, suspect);
    return QString("| %1 | %2 | %3 | %4 |\n")
        .arg(QString::number(suspect["rank"].toInt()), QString::number(suspect["score"].toDouble(), 'f', 3),
             codeInCell(suspect["name"].toString()), link.isEmpty() ? line : '[' + line + "](" + link + ')');
}

} // namespace

QString markdown(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    QString text = "# " + code(title(investigation)) + "\n\n";
    if (const QString warning = caveat(investigation); !warning.isEmpty())
        text += "**" + warning + "**\n\n";
    if (const QString version = investigation["llvm"].toString(); !version.isEmpty())
        text += "Seen with LLVM " + code(version) +
                (investigation["command"].isObject() ? ".\n\n" : ", built with assertions.\n\n");
    if (const Source job = reproducer(investigation); !job.code.isEmpty())
        text += fenced(job.language, job.code) + fenced("sh", job.command);
    else
        text += "There is no reproducer. " + whyNoReproducer(investigation) + "\n\n";
    text += "## Failure\n\n" + fenced("text", failureDetails(investigation));
    if (const QString pass = failure["pass"].toString(); !pass.isEmpty()) {
        const QString function = failure["function"].toString();
        text += (failure["unconfirmed"].toBool() ? "The behaviour changes at " : "The guilty pass is ") +
                code(pass) + (function.isEmpty() ? "" : ", on " + code('@' + function)) + ".\n\n";
    }
    const QJsonArray suspects = leadingFunctions(investigation);
    if (!suspects.isEmpty())
        text += "## Suspects\n\nCulprit ranked these by comparing failing and passing runs. They are leads, "
                "not a "
                "diagnosis.\n\n| Rank | Score | Function | Line |\n|---|---|---|---|\n";
    for (const QJsonValue suspect : suspects)
        text += suspectRow(investigation, suspect);
    text = text.trimmed() + "\n\n";
    if (const Source source = originalSource(investigation); !source.code.isEmpty())
        text += "## Source\n\n" + fenced(source.language, source.code) +
                (source.command.isEmpty() ? QString() : fenced("sh", source.command));
    if (!notes(investigation).isEmpty())
        text += "## Notes\n\n" + fenced("text", notes(investigation));
    return text.trimmed() + '\n';
}

} // namespace culprit::formats
