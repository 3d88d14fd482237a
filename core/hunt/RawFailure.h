#pragma once

#include "core/model/Request.h"

namespace culprit {

/// A failure as a hunt first met it.
struct RawFailure {
    QByteArray ir;
    QStringList arguments;
    OracleKind oracle = OracleKind::Crash;
    QString origin;
    /// A first guess at its cause, so that its repeats need not be looked into.
    QString key;
};

} // namespace culprit
