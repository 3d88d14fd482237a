#pragma once

#include <QString>

// Tells an investigation that is still running from one whose process died, without a lock file to leave
// behind.
namespace culprit {

/// This process's id and start time, since an id alone is used again.
QString thisWriter();

bool isAlive(const QString& writer);

} // namespace culprit
