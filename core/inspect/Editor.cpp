#include "core/inspect/Editor.h"

#include "core/support/Error.h"

#include <QProcess>
#include <QStandardPaths>

namespace culprit {

QString defaultEditorCommand() {
    for (const QString command :
         {"code --goto {file}:{line}", "clion --line {line} {file}", "qtcreator -client {file}:{line}",
          "subl {file}:{line}", "kate --line {line} {file}", "gvim +{line} {file}", "emacs +{line} {file}",
          "gedit +{line} {file}"})
        if (!QStandardPaths::findExecutable(command.section(' ', 0, 0)).isEmpty())
            return command;
    return "xdg-open {file}";
}

QStringList editorWords(const QString& command, const QString& file, int line) {
    QStringList words = QProcess::splitCommand(command);
    if (!command.contains("{file}"))
        words += "{file}";
    // The file goes in last, so that its name is never taken for a placeholder.
    return words.replaceInStrings("{line}", QString::number(line)).replaceInStrings("{file}", file);
}

void startEditor(const QString& command, const QString& file, int line) {
    const QString program = QProcess::splitCommand(command).value(0);
    if (program.isEmpty() || program.contains("{file}") ||
        !QProcess::startDetached(program, editorWords(command, file, line).mid(1)))
        throw InputError(Message::tr("The editor \"%1\" could not be started.").arg(program));
}

} // namespace culprit
