#pragma once

#include <QStringList>

namespace culprit {

/// The lines that differ, marked "-" and "+", with a little context marked " ".
QString lineDiff(const QStringList& before, const QStringList& after);

} // namespace culprit
