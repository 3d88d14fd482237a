#pragma once

#include "core/model/Genealogy.h"

#include <QJsonObject>

namespace culprit {

/// It holds no genomes, since each follows from its parents and its edits.
QJsonObject toJson(const Genealogy& genealogy);
/// Leaves out the first generation that does not hold together, and those after it.
Genealogy genealogyFromJson(const QJsonValue& json);

} // namespace culprit
