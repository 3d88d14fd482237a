#pragma once

#include "core/report/Changes.h"
#include "core/report/ReportedProgram.h"

namespace culprit {

/// Tries, one after another, what would have made C or C++ compile for its reporter: headers and features
/// that go without saying, leniency to old code, a newer standard, and the other language.
class SourceRepair {
public:
    SourceRepair(ReportedProgram program, QStringList arguments);

    /// Goes on to the next try, given what clang said of this one. Returns false if none is left.
    bool advance(const QString& complaint);
    [[nodiscard]] const ReportedProgram& program() const { return m_program; }
    [[nodiscard]] QStringList arguments() const { return m_arguments + m_added; }
    [[nodiscard]] Changes changes() const;
    /// It now has another standard or language than the report gave it.
    [[nodiscard]] bool changedDialect() const { return !m_dialectChange.isEmpty(); }

private:
    bool dropMissingHeader(const QString& complaint);
    bool add(const QStringList& option);
    bool addWhatGoesWithoutSaying(const QString& complaint);
    bool nextDialect();

    ReportedProgram m_program;
    QStringList m_arguments;
    /// For the present dialect only.
    QStringList m_added;
    /// Those left to try.
    QStringList m_standards;
    Changes m_changes;
    Message m_dialectChange;
};

} // namespace culprit
