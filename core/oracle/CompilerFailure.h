#pragma once

#include "core/model/Failure.h"
#include "core/model/SameBug.h"
#include "core/toolchain/Runner.h"

namespace culprit {

/// How the compiler itself failed in this run: by an assertion, a signal, a fatal error, invalid IR, or a
/// limit on time or memory. Nothing if it finished.
std::optional<Failure> compilerFailure(const RunResult& run, const ProbeMap& probes);

/// By the assertion or fatal error in the log, or else by how the process ended. It has no place.
Signature crashSignature(const QString& log, int signal, int exitCode);

bool reportsNoMemory(const QByteArray& errors);

std::vector<SourcePlace> placesOf(const ProbeStack& stack, const ProbeMap& probes);

} // namespace culprit
