#pragma once

#include "core/support/Embedding.h"

#include <QByteArray>

#include <optional>

namespace culprit {

class IrHelper;

/// Folds each function's region graph into a vector, and those over the call graph. It depends on this IR
/// text alone. Nothing if the text is not valid or defines no function.
std::optional<Embedding> embedProgram(const QByteArray& ir, IrHelper& helper);

} // namespace culprit
