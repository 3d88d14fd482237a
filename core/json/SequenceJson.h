#pragma once

#include "core/model/SequenceProgress.h"
#include "core/support/MessageJson.h"

#include <QJsonObject>

namespace culprit {

QJsonArray toJson(const std::vector<FitnessPoint>& history, JsonForm form);
/// The genetic search's fields of the `search` object.
QJsonObject toJson(const SequenceProgress& progress, JsonForm form);
SequenceProgress sequenceProgressFromJson(const QJsonValue& search);

} // namespace culprit
