#include "core/search/Search.h"

#include "core/search/BranchFlips.h"
#include "core/search/DiWi.h"
#include "core/search/NearPrograms.h"
#include "core/search/RecBi.h"
#include "core/support/Error.h"

#include <QScopeGuard>

namespace culprit {
namespace {

constexpr int runsAtOnce = 32;

} // namespace

Search::Search(const Request& request, const Case& subject, Worker& worker, const Snapshot* earlier)
    : m_request(request), m_worker(worker), m_original(subject.original.experiment),
      m_failure(*subject.original.observation.failure), m_isDoubtful(subject.isDoubtful),
      m_basis(std::make_shared<RunBasis>()), m_log{m_basis}, m_pool(worker, request.jobs) {
    const ProbeMap& probes = worker.toolchain.probes();
    const bool isAuto = request.method == Method::Auto;
    Scene scene = isAuto ? subject.scene : wholeRunScene(subject.original.observation.run, probes);
    // The coverage of earlier runs goes by their scene, from which a new trace may differ a little.
    if (earlier)
        scene.probes = earlier->log.basis->probes;
    m_basis->passes = pipelineText(subject.sequence);
    m_basis->probes = scene.probes;
    for (const ProbeId probe : scene.probes)
        m_basis->places.push_back(probes.placeOf(probe));
    m_evidence = std::make_unique<Evidence>(std::move(scene),
                                            isAuto ? Evidence::Repeats::Ignored : Evidence::Repeats::Counted);
    addLanes(subject);
    if (earlier)
        replay(*earlier);
    m_explainer.emplace(*m_evidence, probes,
                        isAuto ? Explainer::Formula::Signals : Explainer::Formula::Published, *m_log.basis);
    m_deadline.setRemainingTime(qRound64(1000 * request.budgetSeconds.value_or(20)));
}

void Search::addLanes(const Case& subject) {
    const RunResult& originalRun = subject.original.observation.run;
    switch (m_request.method) {
    case Method::Auto: {
        const Experiment& isolated = subject.guilty.experiment;
        const RunResult reference = isolated.run(m_worker);
        addProgramLane<NearPrograms>(isolated, reference, Lane::Extent::Scope);
        addSequenceLane(subject, Lane::Extent::Scope);
        m_lanes.emplace_back(Origin::Branch,
                             std::make_unique<BranchFlips>(*m_evidence, m_worker.toolchain.probes(),
                                                           std::bind_front(&Search::currentScores, this)),
                             isolated, reference, m_failure, Lane::Extent::Scope);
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
}

void Search::replay(const Snapshot& earlier) {
    m_log = earlier.log;
    m_seconds = earlier.totals.seconds;
    m_earlierHistory = earlier.sequences.history;
    for (int count = 0; const auto& run : earlier.log.runs) {
        if (m_worker.stop.stop_requested())
            throw Stopped();
        if (const auto lane = std::ranges::find(m_lanes, run->origin, &Lane::origin); lane != m_lanes.end())
            lane->replay(*run, *m_log.basis, *m_evidence, m_worker);
        m_scores.reset();
        if (++count % runsAtOnce == 0)
            watchStability();
    }
}

void Search::watchStability() {
    if (m_request.method == Method::Auto && !m_request.evaluations)
        m_stability.observe(currentScores(), tally());
}

const Scores& Search::currentScores() {
    if (!m_scores)
        m_scores = scoreBySignals(*m_evidence, m_worker.toolchain.probes());
    return *m_scores;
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
    m_basis->program = source->printedOriginal();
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
    const int left = runsLeft();
    Lane* lane = nextLane(m_lanes);
    if (!lane || left <= 0)
        return false;
    QElapsedTimer clock;
    clock.start();
    const auto timing = qScopeGuard([&] { m_seconds += static_cast<double>(clock.nsecsElapsed()) * 1e-9; });
    lane->advance(std::min(runsAtOnce, left), m_deadline, m_pool, *m_evidence, m_log);
    m_scores.reset();
    watchStability();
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
    SequenceProgress progress = m_locSeq ? m_locSeq->progress() : SequenceProgress();
    double delay = 0;
    for (std::size_t index = 0; FitnessPoint & point : progress.history) {
        if (index < m_earlierHistory.size())
            delay = m_earlierHistory[index++].seconds - point.seconds;
        point.seconds += delay;
    }
    return progress;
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
