#pragma once

#include "core/model/Failure.h"
#include "core/model/Job.h"
#include "core/support/Process.h"

namespace culprit {

/// A failure that the release's own clang or `llc` shows.
struct StockFailure {
    Failure failure;
    Job job;
};

/// A run of clang or `llc`, with the limits past which it counts as hung or out of memory.
Command stockCommand(const QString& program, const QStringList& arguments, const QByteArray& input);

/// How the tool failed, with the frames that it printed. Nothing if it finished, or refused its input.
std::optional<Failure> stockFailure(const ProcessResult& result, Stage stage);

} // namespace culprit
