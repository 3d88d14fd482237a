#pragma once

#include "core/ir/ProgramRun.h"

#include <optional>
#include <stop_token>

namespace culprit {

/// A program that runs to its end in the sandbox, quickly enough to be tested many times.
struct RunnableProgram {
    /// Unoptimized, and without `optnone` or `noinline` if it is made from C or C++.
    QByteArray ir;
    /// What that IR does.
    ProgramRun reference;
    /// Empty unless it is written in C.
    QByteArray cSource;
    /// Where that source's own headers are, if it has any.
    QString headerFolder;
};

/// Nothing if the IR has no `main`, traps, or computes for more than a moment.
std::optional<RunnableProgram> runnableFromIr(const QByteArray& ir, IrHelper& helper);

/// The same for a user's C or C++ file, which must also be deterministic and free of undefined behaviour.
/// Throws InputError if it does not compile.
std::optional<RunnableProgram> runnableFromSource(const QString& path, IrHelper& helper,
                                                  const std::stop_token& stop);

} // namespace culprit
