#pragma once

#include "core/audit/ProgramAudit.h"
#include "core/oracle/UnspecifiedOutput.h"

namespace culprit {

/// Finds what a program's behaviour owes to choices that the language leaves to the implementation, by making
/// other choices in the unoptimized program.
class Freedoms {
public:
    explicit Freedoms(ProgramAudit& audit) : m_audit(audit) {}

    /// What can differ between any two runs or builds: addresses, the time, chance and what was never
    /// computed.
    void tryCircumstances();
    /// What an optimizer may choose, such as the results that a library leaves unspecified.
    void tryCompilerChoices();

    [[nodiscard]] bool areUsed() const { return !m_dependences.empty(); }
    [[nodiscard]] const UnspecifiedOutput& unspecified() const { return m_unspecified; }
    /// Sentences on the one that best accounts for this run, with its line. One must be used.
    [[nodiscard]] Message explain(const ProgramRun& actual);

    struct Freedom {
        const char* check;
        int ways;
        Message finding;
        Message advice;
        /// Unset for one that every build shares, so that it excuses no difference.
        std::optional<UnspecifiedOutput::Extent> extent = UnspecifiedOutput::Extent::Anything;
    };

private:
    struct Dependence {
        const Freedom* freedom;
        int way;
        int sites;
        ProgramRun run;
    };

    [[nodiscard]] bool differs(const AuditResult& result) const;
    void attempt(const Freedom& freedom);
    ProgramPlace locate(const Dependence& dependence);

    ProgramAudit& m_audit;
    std::vector<Dependence> m_dependences;
    UnspecifiedOutput m_unspecified;
    /// No two runs have the same addresses, so these words say nothing of any other freedom.
    UnspecifiedOutput m_addressWords;
};

} // namespace culprit
