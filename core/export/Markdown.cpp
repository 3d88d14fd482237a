#include "core/export/WriteUp.h"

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

QString suspectRow(const WriteUp& writeUp, const Suspect& suspect) {
    const QString line = codeInCell(place(suspect));
    const QString link = writeUp.permalink(suspect);
    return QString("| %1 | %2 | %3 | %4 |\n")
        .arg(QString::number(suspect.rank), QString::number(suspect.score, 'f', 3),
             codeInCell(suspect.function), link.isEmpty() ? line : '[' + line + "](" + link + ')');
}

} // namespace

QString markdown(const WriteUp& writeUp) {
    QString text = "# " + code(writeUp.title) + "\n\n";
    if (const QString& warning = writeUp.caveat; !warning.isEmpty())
        text += "**" + warning + "**\n\n";
    if (const QString& version = writeUp.llvmVersion; !version.isEmpty())
        text += "Seen with LLVM " + code(version) +
                (writeUp.stockTool ? ".\n\n" : ", built with assertions.\n\n");
    if (const WriteUp::Listing& job = writeUp.reproducer; !job.code.isEmpty())
        text += fenced(job.language, job.code) + fenced("sh", job.command);
    else
        text += "There is no reproducer. " + writeUp.obstacle.english() + "\n\n";
    text += "## Failure\n\n" + fenced("text", writeUp.details);
    if (const QString& pass = writeUp.pass; !pass.isEmpty()) {
        const QString& function = writeUp.function;
        text += (writeUp.unconfirmed ? "The behaviour changes at " : "The guilty pass is ") + code(pass) +
                (function.isEmpty() ? "" : ", on " + code('@' + function)) + ".\n\n";
    }
    const std::span<const Suspect> suspects = writeUp.leadingFunctions();
    if (!suspects.empty())
        text += "## Suspects\n\nCulprit ranked these by comparing failing and passing runs. They are leads, "
                "not a diagnosis.\n\n| Rank | Score | Function | Line |\n|---|---|---|---|\n";
    for (const Suspect& suspect : suspects)
        text += suspectRow(writeUp, suspect);
    text = text.trimmed() + "\n\n";
    if (const WriteUp::Listing& source = writeUp.source; !source.code.isEmpty())
        text += "## Source\n\n" + fenced(source.language, source.code) +
                (source.command.isEmpty() ? QString() : fenced("sh", source.command));
    if (!writeUp.notes.isEmpty())
        text += "## Notes\n\n" + fenced("text", writeUp.notes);
    return text.trimmed() + '\n';
}

} // namespace culprit::formats
