#pragma once

#include <QString>

namespace culprit {

/// A short hash for a folder's name.
QString keyOf(const QByteArray& inputs);

} // namespace culprit
