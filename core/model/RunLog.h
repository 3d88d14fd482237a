#pragma once

#include "core/model/Failure.h"
#include "core/model/Variant.h"
#include "core/support/BitSet.h"

#include <QList>

#include <memory>

namespace culprit {

/// One compiler run of a search, small enough to keep by the hundred thousand.
struct Run {
    Origin origin = Origin::Program;
    RunVerdict verdict = RunVerdict::Undecided;
    /// See Variant.
    Message description;
    /// The program or the pipeline, packed against the failing one. Empty for a forced branch.
    QByteArray packedText;
    std::optional<std::uint32_t> avoidedBranch;
    /// Which of the basis's places it executed, as a packed BitSet. Empty unless the verdict is evidence.
    QByteArray packedCoverage;
    Overlap overlap;
    /// What the search needs in order to go on from here.
    std::uint64_t coverageKey = 0;
    std::uint64_t steps = 0;
    std::uint64_t longestInvocation = 0;
};

/// What the runs of a search are compared with.
struct RunBasis {
    QByteArray program;
    QString passes;
    /// The suspects that the failing run executed, by their numbers in the toolchain, and where each lies.
    std::vector<std::uint32_t> probes;
    std::vector<SourcePlace> places;

    /// The failing program or pipeline that a run of this origin changes; nothing for a forced branch.
    [[nodiscard]] QByteArray original(Origin origin) const;
    [[nodiscard]] Variant variantOf(const Run& run) const;
    [[nodiscard]] BitSet coverageOf(const Run& run) const;
    /// A unified diff from the failing program or sequence; empty for a forced branch. It runs `diff`.
    [[nodiscard]] QString diffOf(const Variant& variant) const;
    /// The lines that only the failing run executed, by path and line. None unless the verdict is evidence.
    [[nodiscard]] std::vector<SourcePlace> linesSkippedBy(const Run& run) const;
};

/// Cheap to copy. The log of a later snapshot of the same search begins with that of an earlier one.
struct RunLog {
    /// Null before the search, and in an investigation that was saved without its runs.
    std::shared_ptr<const RunBasis> basis;
    QList<std::shared_ptr<const Run>> runs;
};

} // namespace culprit
