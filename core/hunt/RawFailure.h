#pragma once

#include "core/isolate/Reproduction.h"
#include "core/model/Request.h"

namespace culprit {

/// A failure as a hunt first met it.
struct RawFailure {
    Job job;
    OracleKind oracle = OracleKind::Crash;
    QString origin;
    /// A first guess at its cause, so that its repeats need not be looked into.
    QString key;
};

/// Its `bugKey`, for which the failure is traced to its guilty edit or loop. Where that tells nothing, a hunt
/// keeps one finding for each signature.
QString causeOf(const Reproduction& reproduction, Worker& worker);

} // namespace culprit
