#pragma once

#include "core/model/Failure.h"
#include "core/toolchain/Runner.h"

namespace culprit {

/// How the compiler itself failed in this run: by an assertion, a signal, a fatal error, invalid IR, or a
/// limit on time or memory. Nothing if it finished.
std::optional<Failure> compilerFailure(const RunResult& run, const ProbeMap& probes);

/// The start of a crash's signature: the assertion or fatal error in the log, or else how the process ended.
QString crashCause(const QString& log, int signal, int exitCode);

bool reportsNoMemory(const QByteArray& errors);
QString memorySignature(const RunResult& run);

/// Whether two runs show one bug.
bool isSameFailure(const Failure& left, const Failure& right);

std::vector<SourcePlace> placesOf(const ProbeStack& stack, const ProbeMap& probes);

} // namespace culprit
