#pragma once

#include <QJsonObject>

namespace culprit {

/// Why an investigation's JSON has no run of `opt` to repeat, in whole sentences. Empty if it has one.
QString whyNoReproducer(const QJsonObject& investigation);

/// Throws InputError with that reason, if there is one.
void requireReproducer(const QJsonObject& investigation);

} // namespace culprit
