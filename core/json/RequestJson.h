#pragma once

#include "core/model/Request.h"

#include <QJsonObject>

namespace culprit {

/// Without the number of workers, which does not change a result.
QJsonObject toJson(const Request& request);
/// What is missing or out of range takes its default, or the nearest value allowed.
Request requestFromJson(const QJsonObject& json);

} // namespace culprit
