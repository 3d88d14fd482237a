#include "core/toolchain/LitTests.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <optional>

namespace culprit {
namespace {

/// The arguments of a command that starts by running `opt` on the test itself and touches no other file.
std::optional<QStringList> optArgumentsOf(QString command) {
    static const QRegularExpression invocation(R"(^\s*(?:not\s+)?opt\s((?:[^'"|]|'[^']*'|"[^"]*")*))");
    static const QRegularExpression input(R"(<?\s*%s(?=\s|$))");
    static const QRegularExpression streams(R"(2>&1|\d?>\s*/dev/null|\s-o[ =]+(-|/dev/null)(?=\s|$))");
    static const QRegularExpression word(R"((?:[^\s'"]|'[^']*'|"[^"]*")+)");
    static const QRegularExpression quoted(R"('[^']*'|"[^"]*")");
    static const QRegularExpression needsShell(R"([<>&;$`\\])");
    static const QRegularExpression writesFile(
        R"(^--?(o$|o=|.*(dot-|view-|-file|-output=|-dir|time-trace)))");

    command = invocation.match(command).captured(1);
    if (command.count("%s") != 1)
        return std::nullopt;
    QStringList arguments;
    for (const auto& match : word.globalMatch(command.replace(input, " ").replace(streams, " "))) {
        QString argument = match.captured();
        if (argument.contains('%') || QString(argument).remove(quoted).contains(needsShell) ||
            argument.contains(writesFile))
            return std::nullopt;
        arguments << argument.remove('\'').remove('"');
    }
    return arguments;
}

} // namespace

QStringList litFiles(const QString& folder, qint64 maxBytes) {
    QStringList paths;
    for (QDirIterator entries(folder, {"*.ll"}, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();)
        if (const QFileInfo entry = entries.nextFileInfo(); entry.size() <= maxBytes)
            paths << entry.filePath();
    paths.sort();
    return paths;
}

QList<QStringList> litRuns(const QString& test) {
    static const QRegularExpression continuation(R"(\\\s*\n.*?RUN:)");
    static const QRegularExpression runLine(R"(RUN:(.*))");
    QList<QStringList> runs;
    for (const auto& line : runLine.globalMatch(QString(test).replace(continuation, " ")))
        if (const auto arguments = optArgumentsOf(line.captured(1)))
            runs << *arguments;
    return runs;
}

bool isMeantToFail(const QString& test) {
    static const QRegularExpression failure(R"(XFAIL:|RUN:.*\bnot\s+(--crash\s+)?opt\b)");
    return test.contains(failure);
}

} // namespace culprit
