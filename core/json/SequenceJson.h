#pragma once

#include "core/model/SequenceProgress.h"

#include <QJsonObject>

namespace culprit {

/// What is printed for programs, or all that the window needs as well.
enum class JsonExtent { Printed, Whole };

/// The genetic search's fields of the `search` object.
QJsonObject toJson(const SequenceProgress& progress, JsonExtent extent);
SequenceProgress sequenceProgressFromJson(const QJsonValue& search);

} // namespace culprit
