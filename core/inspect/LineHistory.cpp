#include "core/inspect/LineHistory.h"

#include "core/support/Process.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace culprit {

std::vector<Commit> lastCommits(const QString& file, int line, const QString& text,
                                const std::stop_token& stop) {
    const QFileInfo info(file);
    if (!info.isFile() || QStandardPaths::findExecutable("git").isEmpty())
        return {};
    const auto git = [&](const QString& folder, const QStringList& arguments) {
        const Command command{.program = "git",
                              .arguments =
                                  QStringList{"-C", folder, "-c", "core.quotePath=false"} + arguments,
                              .timeLimit = std::chrono::seconds(60)};
        return QString::fromUtf8(runProcess(command, stop).output).split('\n', Qt::SkipEmptyParts);
    };
    // Unlike the log, blame follows the line through edits that are not committed.
    const QStringList blame =
        git(info.path(), {"blame", "--porcelain", QString("-L%1,%1").arg(line), "--", info.fileName()});
    if (blame.size() < 3 || blame.last().trimmed() != text.trimmed())
        return {};
    const QString commit = blame.first().section(' ', 0, 0);
    const QString lineThen = blame.first().section(' ', 1, 1);
    const QString pathThen = blame[blame.size() - 2].section(' ', 1).remove('\r');

    std::vector<Commit> commits;
    for (const QString& entry :
         git(git(info.path(), {"rev-parse", "--show-toplevel"}).value(0),
             {"log", "--max-count=3", "--no-patch", "--no-show-signature", "--format=%h%x1f%as%x1f%an%x1f%s",
              QString("-L%1,%1:%2").arg(lineThen, pathThen), commit}))
        if (const QStringList fields = entry.split('\x1f'); fields.size() == 4)
            commits.push_back({fields[0], fields[1], fields[2], fields[3]});
    return commits;
}

} // namespace culprit
