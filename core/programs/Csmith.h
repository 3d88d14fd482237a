#pragma once

#include "core/programs/RunnableProgram.h"

namespace culprit {

inline const QString csmithHeaderFolder = "/usr/include/csmith";

/// Whether Csmith and its headers are installed.
bool hasCsmith();

/// A small random C program that prints a checksum of its variables. The seed decides it. Nothing if this
/// seed's program is trivial, too large or does not end. Throws ToolchainError without Csmith, or Stopped.
std::optional<RunnableProgram> generateCsmithProgram(std::uint64_t seed, IrHelper& helper,
                                                     const std::stop_token& stop);

} // namespace culprit
