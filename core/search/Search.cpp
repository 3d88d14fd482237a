#include "core/search/Search.h"

#include "core/search/BranchFlips.h"
#include "core/search/DiWi.h"
#include "core/search/NearPrograms.h"
#include "core/search/RecBi.h"

#include <QScopeGuard>
#include <QThread>

namespace culprit {

Search::Search(const Request& request, const Case& subject, Worker& worker)
    : m_request(request), m_worker(worker), m_original(subject.original.experiment),
      m_failure(*subject.original.observation.failure), m_originals{.passes = pipelineText(subject.sequence)},
      m_deadline(std::chrono::milliseconds(qRound64(1000 * request.budgetSeconds.value_or(20)))),
      m_pool(worker, request.jobs.value_or(QThread::idealThreadCount())) {
    const ProbeMap& probes = worker.toolchain.probes();
    const RunResult& originalRun = subject.original.observation.run;
    if (request.method == Method::Auto)
        m_evidence = std::make_unique<Evidence>(subject.scene, Evidence::Repeats::Ignored);
    else
        m_evidence =
            std::make_unique<Evidence>(wholeRunScene(originalRun, probes), Evidence::Repeats::Counted);

    switch (request.method) {
    case Method::Auto: {
        const Experiment& isolated = subject.guilty.experiment;
        const RunResult reference = isolated.run(worker);
        addProgramLane<NearPrograms>(isolated, reference, Lane::Extent::Scope);
        addSequenceLane(subject, Lane::Extent::Scope);
        m_lanes.emplace_back(Origin::Branch, std::make_unique<BranchFlips>(*m_evidence, probes), isolated,
                             reference, m_failure, Lane::Extent::Scope);
        break;
    }
    case Method::LocSeq:
        addSequenceLane(subject, Lane::Extent::WholeRun);
        break;
    case Method::DiWi:
        addProgramLane<DiWi>(subject.original.experiment, originalRun, Lane::Extent::WholeRun);
        break;
    case Method::RecBi:
        addProgramLane<RecBi>(subject.original.experiment, originalRun, Lane::Extent::WholeRun);
        break;
    }
    m_explainer.emplace(*m_evidence, probes, m_originals);
}

void Search::addSequenceLane(const Case& subject, Lane::Extent extent) {
    Experiment experiment = subject.original.experiment;
    // The legacy pass manager takes no pipeline to vary.
    if (experiment.passes.isEmpty())
        return;
    experiment.scopePass = subject.guilty.experiment.scopePass;
    experiment.scopeFunction = subject.guilty.experiment.scopeFunction;
    auto source = std::make_unique<LocSeq>(subject.sequence, m_worker.toolchain.passes(), m_request.seed,
                                           m_request.locSeq);
    m_locSeq = source.get();
    m_lanes.emplace_back(Origin::Sequence, std::move(source), experiment, subject.original.observation.run,
                         m_failure, extent);
}

template <typename Source>
void Search::addProgramLane(const Experiment& experiment, const RunResult& reference, Lane::Extent extent) {
    auto source = std::make_unique<Source>(experiment.program, experiment.scopeFunction, m_worker.service,
                                           m_request.seed);
    m_originals.program = ProgramMutator(experiment.program, {}, m_worker.service, 0).original().program;
    m_lanes.emplace_back(Origin::Program, std::move(source), experiment, reference, m_failure, extent);
}

Lane* Search::nextLane() {
    for (Lane& lane : m_lanes) {
        const int limit = m_request.method != Method::Auto    ? 1500
                          : lane.origin() == Origin::Sequence ? 0
                          : lane.origin() == Origin::Program  ? 350
                                                              : 600;
        if (!lane.exhausted() && lane.tally().runs < limit)
            return &lane;
    }
    return nullptr;
}

bool Search::advance() {
    constexpr int runsAtOnce = 32;
    const int left = m_request.evaluations.value_or(INT_MAX) - totals().evaluations;
    Lane* lane = nextLane();
    if (!lane || left <= 0 || m_deadline.hasExpired())
        return false;
    QElapsedTimer clock;
    clock.start();
    const auto timing = qScopeGuard([&] { m_seconds += static_cast<double>(clock.nsecsElapsed()) * 1e-9; });
    lane->advance(std::min(runsAtOnce, left), m_deadline, m_pool, *m_evidence);
    return true;
}

SearchTotals Search::totals() const {
    SearchTotals totals{.seconds = m_seconds};
    for (const Lane& lane : m_lanes) {
        totals.evaluations += lane.tally().runs;
        totals.passing += lane.tally().passing;
        totals.failing += lane.tally().failing;
    }
    return totals;
}

SequenceProgress Search::sequenceProgress() const {
    return m_locSeq ? m_locSeq->progress() : SequenceProgress();
}

std::vector<FailingVariant> Search::failingVariants() const {
    std::vector<FailingVariant> variants{{m_original}};
    for (const Lane& lane : m_lanes)
        std::ranges::copy(lane.failingVariants(), std::back_inserter(variants));
    return variants;
}

std::shared_ptr<const Ranking> Search::ranking(Explainer::Detail detail) {
    if (totals().passing == 0 || m_evidence->scene().probes.empty())
        return nullptr;
    const ProbeMap& probes = m_worker.toolchain.probes();
    const Scores scores = m_request.method == Method::Auto ? scoreBySignals(*m_evidence, probes)
                                                           : scoreAsPublished(*m_evidence, probes);
    return std::make_shared<const Ranking>(m_explainer->rank(scores, detail));
}

} // namespace culprit
