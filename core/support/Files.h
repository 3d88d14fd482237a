#pragma once

#include <QByteArray>
#include <QStringList>

namespace culprit {

/// Throws InputError naming the file and the cause.
QByteArray readFile(const QString& path);

/// The same for a file that the user names, which must also be neither empty nor huge.
QByteArray readInput(const QString& path);
QByteArray readStandardInput();

/// Replaces the file atomically, creating its folder. Throws ToolchainError.
void writeFile(const QString& path, const QByteArray& content);

/// Leaves an unchanged file alone, so that what depends on it is not rebuilt.
void writeIfChanged(const QString& path, const QByteArray& content);

/// The matching files at any depth, relative to the folder and sorted.
QStringList filesUnder(const QString& folder, const QStringList& patterns = {});

/// Culprit's own part of the user's data folder. It need not exist.
QString dataFolder();

/// One of the programs and libraries installed for Culprit's own use.
QString privateFile(const QString& name);

} // namespace culprit
