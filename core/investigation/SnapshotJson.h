#pragma once

#include "core/investigation/Snapshot.h"

#include <QJsonObject>

namespace culprit {

/// The form that `culprit localize --json` prints.
QJsonObject toJson(const Snapshot& snapshot);
QJsonObject toJson(const Mismatch& mismatch);

QString toString(Confidence confidence);

} // namespace culprit
