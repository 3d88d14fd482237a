#pragma once

#include "core/model/StockJob.h"

#include <QJsonValue>

namespace culprit {

/// From the field `command` of an investigation's JSON.
StockJob stockJobIn(const QJsonValue& json);

/// The program, its arguments and, last, the name that an export gives the code.
QStringList commandWords(const StockJob& job);

} // namespace culprit
