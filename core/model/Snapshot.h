#pragma once

#include "core/model/Failure.h"
#include "core/model/Job.h"
#include "core/model/Ranking.h"
#include "core/model/RunLog.h"
#include "core/model/SequenceProgress.h"
#include "core/model/Status.h"

#include <memory>

namespace culprit {

struct FailingVariant;

struct SearchTotals {
    /// Compiler runs really made, and the time spent making them.
    int evaluations = 0;
    double seconds = 0;
    int passing = 0;
    int failing = 0;
};

/// Some lines of LLVM's source.
struct Excerpt {
    QString path;
    QString function;
    int firstLine = 0;
    QString text;
};

/// An investigation at one moment. It never changes, so any thread may read it.
struct Snapshot {
    /// In the store that it is saved in, if it is.
    std::optional<qint64> id;
    Status status = Status::Running;
    /// While running, what is being done; afterwards, the conclusion in a sentence or two.
    Message message;
    /// Things the user should know, such as a failure that lies outside probed code.
    Messages notes;
    /// Why the store does not have all of it. It is shown after the notes, and never saved.
    Message storeFault;
    /// The user stopped it early; what was found until then is kept.
    bool stopped = false;

    QString llvmVersion;
    /// The toolchain's name, and a key that changes with its source and its build.
    QString toolchain;
    QString toolchainBuild;
    /// What was understood of a report.
    std::optional<Job> reading;
    std::optional<Failure> failure;
    /// The failing sequence, expanded into single passes with their parameters.
    QStringList sequence;
    /// The guilty pass's place in `sequence`.
    std::optional<int> guiltyStep;
    /// What was investigated, and the guilty pass alone if that fails too. Set once that pass is known.
    std::optional<Job> compilation;
    std::optional<Job> reproducer;
    /// For a failure that the instrumented tool does not show, the stock tool's run that does.
    std::optional<Job> stockJob;
    /// For wrong code, what the reproducer is turned into.
    QByteArray wrongOutput;
    /// The guilty invocation's number in a run of the reproducer.
    std::optional<std::uint32_t> guiltyInvocation;

    SequenceProgress sequences;
    /// Null until there is evidence to rank by.
    std::shared_ptr<const Ranking> ranking;
    std::vector<Excerpt> excerpts;
    SearchTotals totals;
    RunLog log;
    /// The original, then programs and sequences that fail alike by other paths. Null until the search ends,
    /// and not saved.
    std::shared_ptr<const std::vector<FailingVariant>> failingVariants;

    [[nodiscard]] Messages shownNotes() const {
        return storeFault.isEmpty() ? notes : notes + Messages{storeFault};
    }
};

} // namespace culprit
