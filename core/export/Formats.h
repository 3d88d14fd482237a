#pragma once

#include "core/export/WriteUp.h"

namespace culprit::formats {

QString markdown(const WriteUp& writeUp);
QString lit(const WriteUp& writeUp);
QString html(const WriteUp& writeUp);
QString sarif(const WriteUp& writeUp);
QString csv(const WriteUp& writeUp);

} // namespace culprit::formats
