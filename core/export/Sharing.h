#pragma once

#include <QJsonObject>
#include <QStringList>

namespace culprit {

/// An investigation's JSON without control characters, and with `~` for home folders. What a program computes
/// with keeps its value, and arguments are left to `commandToShare`.
QJsonObject fitToShare(const QJsonObject& investigation);

/// One line for a shell, with `"$HOME"` for home folders.
QString commandToShare(const QStringList& words);

} // namespace culprit
