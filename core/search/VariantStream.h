#pragma once

#include "core/model/RunLog.h"
#include "core/rank/Evidence.h"
#include "core/search/WitnessSource.h"
#include "core/toolchain/WorkerPool.h"

#include <QDeadlineTimer>

namespace culprit {

/// A witness source together with the failing experiment that its variants change.
class VariantStream {
public:
    /// Which code of a run is compared with the suspects.
    enum class Extent { WholeRun, Scope };

    /// `reference` is a run of `experiment`, and fails as `failure` says.
    VariantStream(Origin origin, std::unique_ptr<WitnessSource> source, Experiment experiment,
                  const RunResult& reference, Failure failure, Extent extent);

    /// Runs up to `count` variants, starting none after the deadline, and adds them to the evidence and the
    /// log in the order proposed. Throws Stopped, having added those that finished.
    void advance(std::size_t count, const QDeadlineTimer& deadline, WorkerPool& pool, Evidence& evidence,
                 RunLog& log);
    /// Adds a run that an earlier search made. If the source proposes it again, as it will with the same
    /// seed, the source learns from it too, and so goes on where it was.
    void replay(const Run& run, const RunBasis& basis, Evidence& evidence, Worker& worker);

    struct Tally {
        int runs = 0;
        int passing = 0;
        int failing = 0;
        /// Runs whose verdict and coverage had not been seen.
        int novel = 0;
        /// Estimated from the probes hit rather than measured, so that it is the same every time.
        double seconds = 0;
        /// Its source has nothing more to propose.
        bool exhausted = false;
    };

    [[nodiscard]] Origin origin() const { return m_origin; }
    [[nodiscard]] const Tally& tally() const { return m_tally; }

    /// One for each new coverage. A forced branch is no input, so those are left out.
    [[nodiscard]] const std::vector<FailingVariant>& failingVariants() const { return m_failingVariants; }

private:
    struct Evaluation {
        Run run;
        BitSet covered;
        std::shared_ptr<const BitSet> statements;
    };

    [[nodiscard]] Experiment experimentWith(const Variant& variant) const;
    /// The variants that have been proposed and not run, asking for more if there are none.
    std::span<const Variant> waiting();
    Evaluation evaluate(const Variant& variant, const RunBasis& basis, Worker& worker) const;
    void merge(const Variant& variant, const Run& run, const BitSet& covered, Evidence& evidence);
    /// Takes the first waiting variant off the list.
    void settle(const Run& run, std::shared_ptr<const BitSet> statements);

    Origin m_origin;
    std::unique_ptr<WitnessSource> m_source;
    Experiment m_experiment;
    BitSet m_referenceStatements;
    Failure m_failure;
    Extent m_extent;
    /// The step limit grows with the longest passing run, up to that of the original.
    std::uint64_t m_stepCeiling = 0;
    std::vector<Variant> m_proposal;
    std::vector<RunFeedback> m_outcomes;
    std::vector<FailingVariant> m_failingVariants;
    Tally m_tally;
};

} // namespace culprit
