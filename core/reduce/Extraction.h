#pragma once

#include "core/isolate/Attempt.h"

namespace culprit {

/// Past this many lines, a program is reduced before it is searched.
inline constexpr qsizetype largeProgramLines = 1000;
/// Up to this many, a run costs little more than it does on an empty module.
inline constexpr qsizetype smallProgramLines = 200;

QString functionNamedBy(const Mismatch& counterexample);

/// The module with only this function's body, then with its callees', then with its callers' too. Fewer if
/// the helper cannot make them.
QByteArrayList extractsOf(const QByteArray& ir, const QString& function, IrHelper& helper);

/// For a large module: one run names the function in which it fails, and only that function, with its callees
/// or callers if need be, is reproduced. Nothing if that does not fail in the same way.
std::optional<Attempt> reproduceByExtraction(const Request& request, const Compilation& compilation,
                                             Worker& worker);

} // namespace culprit
