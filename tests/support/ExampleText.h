#pragma once

#include "core/input/Examples.h"
#include "core/support/Files.h"

namespace culprit {

inline QByteArray exampleText(const char* name) {
    return readFile(bundledExample(name).inputPath);
}

} // namespace culprit
