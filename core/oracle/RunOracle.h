#pragma once

#include "core/ir/IrCache.h"
#include "core/oracle/BackEnd.h"
#include "core/oracle/Oracle.h"
#include "core/oracle/UnspecifiedOutput.h"

#include <memory>

namespace culprit {

/// A program that was audited already, and what any build of it must do.
struct VettedProgram {
    QByteArray ir;
    ProgramRun behaviour;
    UnspecifiedOutput unspecified;
};

/// Runs a program before and after optimization, in a sandbox, and compares what it prints and how it ends.
class RunOracle : public Oracle {
public:
    /// Any program but the vetted one gets a brief check of its own before a difference counts. With a back
    /// end, that makes the optimized program's machine code.
    explicit RunOracle(VettedProgram vetted = {}, std::optional<BackEnd> backEnd = {})
        : m_vetted(std::move(vetted)), m_backEnd(std::move(backEnd)) {}

    [[nodiscard]] OracleKind kind() const override { return OracleKind::Run; }
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrHelper& helper,
                                  const std::stop_token& stop) const override;

private:
    ProgramRun run(const QByteArray& ir, std::chrono::microseconds limit, Circumstances circumstances,
                   IrHelper& helper) const;
    std::optional<Message> undefinedBehaviour(const QByteArray& ir, IrHelper& helper) const;
    /// Why a difference between the two programs may not be the optimizer's fault.
    std::optional<Message> doubt(const Comparison& comparison, const ProgramRun& expected,
                                 const ProgramRun& actual, IrHelper& helper) const;
    VettedProgram m_vetted;
    std::optional<BackEnd> m_backEnd;
    mutable IrCache<ProgramRun> m_runs;
    mutable IrCache<std::optional<Message>> m_undefined;
};

} // namespace culprit
