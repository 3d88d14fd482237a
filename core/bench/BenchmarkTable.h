#pragma once

#include "core/bench/Benchmark.h"

#include <QJsonObject>

namespace culprit {

/// "rows" sums up each method for all bugs and for each kind, "confidence" checks the default method's
/// confidence against its results, and "measurements" has them one by one.
QJsonObject benchmarkJson(const std::vector<Measurement>& measurements);

/// The first two of those as Markdown tables.
QString benchmarkText(const QJsonObject& json);

} // namespace culprit
