#pragma once

#include "core/model/Failure.h"
#include "instrument/runner/Protocol.h"

#include <QStringList>

namespace culprit {

using ProbeId = std::uint32_t;
/// Innermost frame first; each is the latest probe of its function.
using ProbeStack = std::vector<ProbeId>;

/// Where each probe of a toolchain lies. Files, functions and statements are numbered densely from 0.
/// Overloads, template instances and lambdas count as one function, and a statement is a line of one.
class ProbeMap {
public:
    using TestCount = std::uint32_t;

    /// From the runner's listing and the bytes of a test count for each probe, if there are any yet. Throws
    /// ToolchainError if either is damaged.
    explicit ProbeMap(const QByteArray& listing, const QByteArray& testCounts = {});

    [[nodiscard]] std::size_t probeCount() const { return m_probes.size(); }
    [[nodiscard]] std::size_t statementCount() const { return m_statementCount; }

    [[nodiscard]] std::uint32_t statementOf(ProbeId probe) const { return m_statements[probe]; }
    [[nodiscard]] std::uint32_t functionOf(ProbeId probe) const { return m_probes[probe].function; }
    [[nodiscard]] std::uint32_t fileOf(ProbeId probe) const { return m_functions[functionOf(probe)].file; }
    [[nodiscard]] int lineOf(ProbeId probe) const { return static_cast<int>(m_probes[probe].line); }
    [[nodiscard]] const QString& pathOf(ProbeId probe) const { return m_files[fileOf(probe)]; }
    [[nodiscard]] SourcePlace placeOf(ProbeId probe) const;

    [[nodiscard]] probes::SiteKind kindOf(ProbeId probe) const { return m_probes[probe].kind; }
    /// For one outcome of a condition, the other.
    [[nodiscard]] std::optional<ProbeId> oppositeOf(ProbeId probe) const;
    /// In the IR's data structures or in Support, as opposed to a transform or an analysis.
    [[nodiscard]] bool isInfrastructure(ProbeId probe) const { return m_isInfrastructure[fileOf(probe)]; }
    [[nodiscard]] ProbeStack withoutInfrastructure(ProbeStack stack) const;
    /// How many of LLVM's own regression tests execute it, summed over the instances of a template.
    [[nodiscard]] TestCount testsOf(ProbeId probe) const { return m_tests[probe]; }

private:
    struct Function {
        std::uint32_t file;
        QString name;
    };

    void numberStatements();

    std::vector<protocol::ListedProbe> m_probes;
    std::vector<std::uint32_t> m_statements;
    std::vector<TestCount> m_tests;
    std::size_t m_statementCount = 0;
    std::vector<Function> m_functions;
    QStringList m_files;
    std::vector<bool> m_isInfrastructure;
};

} // namespace culprit
