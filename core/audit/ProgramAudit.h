#pragma once

#include "core/oracle/ProgramRun.h"

#include <memory>
#include <stop_token>

namespace culprit {

class SourceProgram;

/// A place in the user's program: a line of source or, in IR without lines, an instruction.
struct ProgramPlace {
    QString file;
    int line = 0;
    QString function;
    QString instruction;
};

/// What instrumented runs of a program showed.
struct AuditResult {
    /// One, or two that were compared. A single one that was not run if the audit failed.
    std::vector<ProgramRun> runs;
    /// For a perturbation, how many instructions it could change. Without any, nothing is run.
    int sites = 0;
    bool accuses = false;
    ProgramPlace accused;
    ProgramPlace last;
    /// The share of the program's own code that ran.
    double reached = 1;
};

/// A program with less freedom for the optimizer.
struct RestrainedProgram {
    /// Empty if there is no site.
    QByteArray ir;
    int sites = 0;
    /// The last site that was changed.
    ProgramPlace last;
};

/// Runs an unoptimized program under the helper's checks, and words what they find.
class ProgramAudit {
public:
    struct Order {
        QString check;
        int way = 0;
        /// Of a perturbation's sites, only those before this one are changed.
        std::optional<int> end;
    };

    /// `path` is the user's file, and `source` is null for IR. Runs the program once.
    ProgramAudit(QString path, QByteArray ir, std::shared_ptr<const SourceProgram> source, IrHelper& helper,
                 std::stop_token stop);

    [[nodiscard]] const QByteArray& ir() const { return m_ir; }
    [[nodiscard]] const SourceProgram* source() const { return m_source.get(); }
    [[nodiscard]] IrHelper& helper() const { return m_helper; }
    /// The plain run.
    [[nodiscard]] const ProgramRun& reference() const { return m_reference; }

    AuditResult run(const Order& order);
    /// For C and C++. Throws ToolchainError if the sanitizers' runtime is not installed.
    AuditResult runSanitized();
    /// At all sites, or at those before `end` in IR that has lines.
    RestrainedProgram restrain(const QString& restraint, std::optional<int> end = {});
    static RestrainedProgram restrain(const QByteArray& ir, const QString& restraint, IrHelper& helper,
                                      std::optional<int> end = {});

    /// A check that could not run is never taken as passed. `check` completes "the check for".
    void noteGap(const QString& check, const ProgramRun& run);
    [[nodiscard]] const QStringList& gaps() const { return m_gaps; }

    /// `finding` lacks its full stop, since the place follows.
    [[nodiscard]] QString sentences(const QString& finding, ProgramPlace place,
                                    const QString& advice = {}) const;

private:
    const QByteArray& irWithLines();
    [[nodiscard]] QJsonObject requestFor(const QByteArray& ir, const Order& order) const;

    QString m_path;
    QByteArray m_ir;
    QByteArray m_irWithLines;
    std::shared_ptr<const SourceProgram> m_source;
    IrHelper& m_helper;
    std::stop_token m_stop;
    ProgramRun m_reference;
    QStringList m_gaps;
};

} // namespace culprit
