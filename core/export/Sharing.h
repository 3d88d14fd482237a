#pragma once

#include <QStringList>

namespace culprit {

/// Without control characters, and with `~` for home folders.
QString proseToShare(QString text);

/// The same for a file with this suffix, except that what the program computes with keeps its value.
QString codeToShare(const QByteArray& code, const QString& language);

/// One line for a shell, with `"$HOME"` for home folders.
QString commandToShare(const QStringList& words);

} // namespace culprit
