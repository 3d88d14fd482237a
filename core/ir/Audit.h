#pragma once

#include "core/ir/IrHelper.h"
#include "core/ir/ProgramRun.h"

namespace culprit {

/// A place in the user's program: a line of source or, in IR without lines, an instruction.
struct ProgramPlace {
    QString file;
    int line = 0;
    QString function;
    QString instruction;
    QString opcode;
};

/// A watch on a running program, or a perturbation of it.
struct AuditOrder {
    QString check;
    int way = 0;
    /// Of a perturbation's sites, only those before this one are changed.
    std::optional<int> end;
};

/// What instrumented runs of a program showed.
struct AuditResult {
    /// One, or two that were compared. A single one that was not run if the audit failed.
    std::vector<ProgramRun> runs;
    /// For a perturbation, how many instructions it could change. Without any, nothing is run.
    int sites = 0;
    bool accuses = false;
    /// How often a watch lost track of what it follows.
    qint64 events = 0;
    ProgramPlace accused;
    ProgramPlace last;
    /// The share of the program's own code that ran.
    double reached = 1;
};

AuditResult auditIr(const QByteArray& ir, const AuditOrder& order, std::chrono::microseconds cpuLimit,
                    IrHelper& helper);

/// A program with less freedom for the optimizer.
struct RestrainedProgram {
    /// Empty if there is no site.
    QByteArray ir;
    int sites = 0;
    /// The last site that was changed.
    ProgramPlace last;
    /// Why the helper made nothing, if it failed.
    Message obstacle;
};

/// At all sites, or at those before `end`.
RestrainedProgram restrainIr(const QByteArray& ir, const QString& restraint, IrHelper& helper,
                             std::optional<int> end = {});

/// The numbers of the blocks that a run skips. None if the run fails, or does not behave like `reference`.
std::vector<int> unexecutedBlocks(const QByteArray& ir, const ProgramRun& reference, IrHelper& helper);

} // namespace culprit
