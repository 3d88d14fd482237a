#pragma once

#include <QSettings>

namespace culprit {

/// What the window remembers from one run to the next.
inline QSettings userSettings() {
    return QSettings("culprit", "culprit");
}

} // namespace culprit
