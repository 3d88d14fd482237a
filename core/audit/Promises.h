#pragma once

#include "core/audit/ProgramAudit.h"

#include <functional>

// A program promises the optimizer things by its types, qualifiers and flags. A difference is its own if it
// goes away once the optimizer cannot count on one of them.
namespace culprit {

/// Whether the program with this unoptimized IR is built as it should be.
using BuildCheck = std::function<bool(const QByteArray& ir)>;

/// Sentences on strict aliasing or `restrict`, if the program's run breaks the promise and the difference
/// needs it.
std::optional<Message> findBrokenAliasingPromise(ProgramAudit& audit, const BuildCheck& isBuiltWell);

/// The same for fast-math, variables that `longjmp` may clobber, and attributes such as `pure`. No run shows
/// these, so they explain only a step that is not illegal.
std::optional<Message> findPermission(ProgramAudit& audit, const BuildCheck& isBuiltWell);

/// For a program that ends only when optimized. `isBuiltWell` means that it does not end then either.
std::optional<Message> findRemovedEndlessLoop(ProgramAudit& audit, const BuildCheck& isBuiltWell);

} // namespace culprit
