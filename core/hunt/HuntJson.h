#pragma once

#include "core/hunt/Hunt.h"
#include "core/support/MessageJson.h"

#include <QJsonObject>

namespace culprit {

/// The form that `culprit hunt --json` prints.
QJsonObject toJson(const HuntSnapshot& snapshot);
QJsonObject toJson(const HuntFinding& finding, JsonForm form = JsonForm::Printed);
QJsonObject toJson(const HuntTotals& totals);

HuntFinding findingFromJson(const QJsonValue& json);
HuntTotals huntTotalsFromJson(const QJsonValue& json);

} // namespace culprit
