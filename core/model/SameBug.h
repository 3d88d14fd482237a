#pragma once

#include "core/model/Failure.h"

namespace culprit {

/// Whether two runs fail in the same way, as a variant must to count as failing. Wrong code has no more to
/// tell it by than its kind.
bool isSameFailure(const Failure& left, const Failure& right);

/// Equal for failures of what seems to be one bug, whatever their input and pass. It names the function that
/// crashed, spun or made the guilty edit, and what a crash said. Empty if nothing tells the bug from others.
QString bugKey(const Failure& failure);

/// What follows the function in such a key.
QString crashSuffix(FailureKind kind, const Signature& signature);

/// Equal for equal signatures.
QString signatureKey(const Signature& signature);

} // namespace culprit
