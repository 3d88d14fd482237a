#pragma once

#include <QByteArray>
#include <QString>

namespace culprit {

/// Throws InputError naming the file and the cause.
QByteArray readFile(const QString& path);

/// The same for a file that the user names, which must also be neither empty nor huge.
QByteArray readInput(const QString& path);
QByteArray readStandardInput();

/// Replaces the file atomically, creating its folder. Throws ToolchainError.
void writeFile(const QString& path, const QByteArray& content);

/// One of the programs and libraries installed for Culprit's own use.
QString privateFile(const QString& name);

} // namespace culprit
