#pragma once

#include "core/model/Request.h"
#include "core/model/Snapshot.h"
#include "core/rank/Explanation.h"
#include "core/search/LocSeq.h"
#include "core/search/Scheduler.h"

namespace culprit {

/// What is known before the search begins.
struct IsolatedFailure {
    Sequence sequence;
    Reproduction original;
    GuiltyPass guilty;
    Scene scene;
    /// The failure may not be what it seems, so no ranking of it is confident.
    bool isDoubtful = false;
};

/// How a tool's failing job is to be varied.
struct VariantPlan {
    std::vector<VariantStream> streams;
    /// What variants are compared with. See RunBasis.
    QByteArray program;
    QString passes;
    /// The source of one of the streams, if the genetic search is among them.
    const LocSeq* locSeq = nullptr;
    /// A run of the guilty pass's experiment, if the compiler's own conditions are to be forced in it too.
    std::optional<RunResult> guiltyRun;
};

/// Gathers evidence by the requested method. For a given seed and number of evaluations the result is the
/// same, whatever the number of workers.
class WitnessSearch {
public:
    /// Begins with the runs of `earlier`, if there is one. Throws Stopped.
    WitnessSearch(const Request& request, const IsolatedFailure& subject, VariantPlan plan, Worker& worker,
                  const Snapshot* earlier);

    /// Runs a few more variants. False once there is nothing left to do. Throws Stopped.
    bool advance();

    [[nodiscard]] const Evidence& evidence() const { return *m_evidence; }
    [[nodiscard]] const RunLog& log() const { return m_log; }
    [[nodiscard]] SearchTotals totals() const;
    [[nodiscard]] SequenceProgress sequenceProgress() const;
    [[nodiscard]] std::vector<FailingVariant> failingVariants() const;
    /// Null while no run has passed, since every suspect would look alike.
    std::shared_ptr<const Ranking> ranking(Explainer::Detail detail);

private:
    void replay(const Snapshot& earlier);
    void watchStability();
    const Scores& currentScores();
    [[nodiscard]] VariantStream::Tally tally() const;
    [[nodiscard]] int runsLeft() const;

    const Request& m_request;
    Worker& m_worker;
    Experiment m_original;
    Failure m_failure;
    bool m_isDoubtful;
    std::unique_ptr<Evidence> m_evidence;
    /// Of the evidence as it is, or else unset.
    std::optional<Scores> m_scores;

    RunLog m_log;
    std::optional<Explainer> m_explainer;
    std::vector<VariantStream> m_streams;
    const LocSeq* m_locSeq;
    /// When the earlier search's generations ended, which a replay of them does not tell.
    std::vector<FitnessPoint> m_earlierHistory;
    Stability m_stability;
    QDeadlineTimer m_deadline;
    double m_seconds = 0;
    WorkerPool m_pool;
};

} // namespace culprit
