#pragma once

#include "core/ir/ProgramRun.h"
#include "core/support/Process.h"

namespace culprit {

/// The code generator of the user's own command: the release's clang or `llc`, without the optimizer.
struct BackEnd {
    QString program;
    /// With these it reads IR from standard input, and prints an object file that the sandbox can load.
    QStringList arguments;

    static BackEnd ofClang(const QString& clang, const QStringList& userArguments);
    static BackEnd ofLlc(const QString& llc, QStringList userArguments);

    /// Compiles the IR, and runs it in the sandbox.
    [[nodiscard]] ProgramRun run(const QByteArray& ir, std::chrono::microseconds cpuLimit, IrHelper& helper,
                                 const std::stop_token& stop) const;
};

} // namespace culprit
