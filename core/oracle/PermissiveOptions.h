#pragma once

#include <QStringList>

namespace culprit {

/// The first of opt's options or passes among `arguments` that lets the optimizer change what a program does,
/// such as `-adce-remove-loops`. Empty if there is none.
QString permissiveOptionAmong(const QStringList& arguments);

} // namespace culprit
