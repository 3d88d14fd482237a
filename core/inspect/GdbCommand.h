#pragma once

#include "core/model/SavedInvestigation.h"

#include <stop_token>

namespace culprit {

inline constexpr qsizetype keptGdbInputs = 20;

/// The words of a command that makes the failing run under gdb and stops at a line of LLVM: in the guilty
/// invocation, if that is what was ranked. It saves the run's IR in the user's data folder. It uses the
/// quick runner, because tuning drops the line tables, and links that first if need be. Throws InputError
/// if this computer lacks the toolchain, and Untrusted, ToolchainError or Stopped.
QStringList gdbCommand(const QString& storePath, const SavedInvestigation& investigation, const QString& path,
                       int line, const std::stop_token& stop = {});

} // namespace culprit
