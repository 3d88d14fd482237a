#pragma once

#include <QByteArray>

namespace culprit {

/// Without the `uselistorder` directives, which few bugs need.
QByteArray withoutUseOrder(const QByteArray& ir);

} // namespace culprit
