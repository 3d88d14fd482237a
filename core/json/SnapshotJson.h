#pragma once

#include "core/model/Snapshot.h"

#include <QJsonObject>

namespace culprit {

/// In the order of the enumerators.
inline const QStringList confidenceNames{"low", "medium", "high"};

/// The form that `culprit localize --json` prints.
QJsonObject toJson(const Snapshot& snapshot);
/// The same with every ranked line and the whole history of the genetic search, but without the runs.
QJsonObject toWholeJson(const Snapshot& snapshot);
/// Reads either form. Throws InputError if it names a path outside LLVM's tree, or does not hold together.
Snapshot snapshotFromJson(const QJsonObject& json);
QJsonObject toJson(const Mismatch& mismatch);

QString toString(Confidence confidence);

} // namespace culprit
