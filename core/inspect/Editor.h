#pragma once

#include <QStringList>

// An editor's command is written like `code --goto {file}:{line}`. Double quotes group words.
namespace culprit {

/// For the first well-known editor that is installed, or else for the desktop's own choice.
QString defaultEditorCommand();

/// The program and its arguments. The file comes last if the command does not say where.
QStringList editorWords(const QString& command, const QString& file, int line);

/// Starts the editor, which outlives Culprit. Throws InputError if it cannot.
void startEditor(const QString& command, const QString& file, int line);

} // namespace culprit
