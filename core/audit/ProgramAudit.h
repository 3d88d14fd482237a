#pragma once

#include "core/ir/Audit.h"

#include <memory>
#include <stop_token>

namespace culprit {

class SourceProgram;

/// Runs an unoptimized program under the helper's checks, and words what they find.
class ProgramAudit {
public:
    /// `path` is the user's file, and `source` is null for IR. Runs the program once.
    ProgramAudit(QString path, QByteArray ir, std::shared_ptr<const SourceProgram> source, IrHelper& helper,
                 std::stop_token stop);

    [[nodiscard]] const QByteArray& ir() const { return m_ir; }
    [[nodiscard]] const SourceProgram* source() const { return m_source.get(); }
    [[nodiscard]] IrHelper& helper() const { return m_helper; }
    /// The plain run.
    [[nodiscard]] const ProgramRun& reference() const { return m_reference; }

    AuditResult run(const AuditOrder& order);
    /// For C and C++. Throws ToolchainError if the sanitizers' runtime is not installed.
    AuditResult runSanitized();
    /// At all sites, or at those before `end` in IR that has lines.
    RestrainedProgram restrain(const QString& restraint, std::optional<int> end = {});

    /// A check that could not run is never taken as passed. `check` completes "the check for".
    void noteGap(const Message& check, const ProgramRun& run);
    [[nodiscard]] const Messages& gaps() const { return m_gaps; }

    /// `finding` lacks its full stop, since the place follows.
    [[nodiscard]] Message sentences(const Message& finding, ProgramPlace place,
                                    const Message& advice = {}) const;

private:
    const QByteArray& irWithLines();
    [[nodiscard]] std::chrono::microseconds cpuLimit() const;

    QString m_path;
    QByteArray m_ir;
    QByteArray m_irWithLines;
    std::shared_ptr<const SourceProgram> m_source;
    IrHelper& m_helper;
    std::stop_token m_stop;
    ProgramRun m_reference;
    Messages m_gaps;
};

} // namespace culprit
