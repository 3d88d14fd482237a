#pragma once

#include "core/input/Compilation.h"
#include "core/oracle/BackEnd.h"

namespace culprit {

/// The user's command, carried out to its end by the release's own clang or `llc`.
class WholeCommand {
public:
    /// Does nothing unless the compilation generates code. Throws InputError if the tool refuses the input.
    WholeCommand(const Compilation& compilation, Worker& worker);

    /// A crash or a hang, in whichever stage.
    [[nodiscard]] const std::optional<StockFailure>& failure() const { return m_failure; }

    /// Unset for `opt` alone, and then the rest is not to be used.
    [[nodiscard]] const std::optional<BackEnd>& backEnd() const { return m_backEnd; }
    /// Runs the command's machine code, which is made from this optimized IR.
    [[nodiscard]] ProgramRun run(const QByteArray& optimized, std::chrono::microseconds cpuLimit) const;
    /// For the user to repeat.
    [[nodiscard]] StockJob job() const;

private:
    void runLlc();
    void runClang();

    const Compilation& m_compilation;
    Worker& m_worker;
    std::optional<StockFailure> m_failure;
    std::optional<BackEnd> m_backEnd;
    /// What clang made, if that is the whole program and the sandbox can load it as it is.
    QByteArray m_object;
};

} // namespace culprit
