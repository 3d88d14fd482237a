#pragma once

#include "core/programs/RunnableProgram.h"

namespace culprit {

bool hasGcc();

/// Compiles the program's C source with gcc at a level such as "-O2", and runs it in the sandbox. It is not
/// run if gcc refuses it. Throws ToolchainError without gcc, or Stopped.
ProgramRun runGccBuild(const RunnableProgram& program, const QString& level, IrHelper& helper,
                       const std::stop_token& stop);

} // namespace culprit
