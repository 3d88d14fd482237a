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
      m_failure(*subject.original.observation.failure), m_isDoubtful(subject.isDoubtful),
      m_originals{.passes = pipelineText(subject.sequence)},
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
    m_explainer.emplace(*m_evidence, probes,
                        request.method == Method::Auto ? Explainer::Formula::Signals
                                                       : Explainer::Formula::Published,
                        m_originals);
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
    m_originals.program = source->printedOriginal();
    m_lanes.emplace_back(Origin::Program, std::move(source), experiment, reference, m_failure, extent);
}

int Search::runsLeft() const {
    constexpr int publishedRuns = 1500;
    if (m_deadline.hasExpired())
        return 0;
    if (m_request.evaluations)
        return *m_request.evaluations - tally().runs;
    if (m_request.method == Method::Auto)
        return m_stability.isReached(tally()) ? 0 : INT_MAX;
    return m_request.budgetSeconds ? INT_MAX : publishedRuns - tally().runs;
}

bool Search::advance() {
    constexpr int runsAtOnce = 32;
    const int left = runsLeft();
    Lane* lane = nextLane(m_lanes);
    if (!lane || left <= 0)
        return false;
    QElapsedTimer clock;
    clock.start();
    const auto timing = qScopeGuard([&] { m_seconds += static_cast<double>(clock.nsecsElapsed()) * 1e-9; });
    lane->advance(std::min(runsAtOnce, left), m_deadline, m_pool, *m_evidence);
    if (m_request.method == Method::Auto && !m_request.evaluations)
        m_stability.observe(scoreBySignals(*m_evidence, m_worker.toolchain.probes()), tally());
    return true;
}

Lane::Tally Search::tally() const {
    Lane::Tally total;
    for (const Lane& lane : m_lanes) {
        total.runs += lane.tally().runs;
        total.passing += lane.tally().passing;
        total.failing += lane.tally().failing;
        total.seconds += lane.tally().seconds;
    }
    return total;
}

SearchTotals Search::totals() const {
    const Lane::Tally total = tally();
    return {
        .evaluations = total.runs, .seconds = m_seconds, .passing = total.passing, .failing = total.failing};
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
    const auto ranking = std::make_shared<Ranking>(m_explainer->rank(detail));
    if (m_isDoubtful)
        ranking->confidence = Confidence::Low;
    return ranking;
}

} // namespace culprit
