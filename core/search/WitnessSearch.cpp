#include "core/search/WitnessSearch.h"

#include "core/search/BranchFlips.h"
#include "core/support/Error.h"

namespace culprit {
namespace {

constexpr int runsAtOnce = 32;

} // namespace

WitnessSearch::WitnessSearch(const Request& request, const IsolatedFailure& subject, VariantPlan plan,
                             Worker& worker, const Snapshot* earlier)
    : m_request(request), m_worker(worker), m_original(subject.original.experiment),
      m_failure(*subject.original.observation.failure), m_isDoubtful(subject.isDoubtful),
      m_streams(std::move(plan.streams)), m_locSeq(plan.locSeq), m_pool(worker, request.jobs) {
    const ProbeMap& probes = worker.toolchain.probes();
    const bool isAuto = request.method == Method::Auto;
    Scene scene = isAuto ? subject.scene : wholeRunScene(subject.original.observation.run, probes);
    // The coverage of earlier runs goes by their scene, from which a new trace may differ a little.
    if (earlier)
        scene.probes = earlier->log.basis->probes;
    RunBasis basis{plan.program, plan.passes, scene.probes};
    for (const ProbeId probe : scene.probes)
        basis.places.push_back(probes.placeOf(probe));
    m_log.basis = std::make_shared<const RunBasis>(std::move(basis));
    m_evidence = std::make_unique<Evidence>(std::move(scene),
                                            isAuto ? Evidence::Repeats::Ignored : Evidence::Repeats::Counted);
    if (plan.guiltyRun)
        m_streams.emplace_back(Origin::Branch,
                               std::make_unique<BranchFlips>(
                                   *m_evidence, probes, std::bind_front(&WitnessSearch::currentScores, this)),
                               subject.guilty.experiment, *plan.guiltyRun, m_failure,
                               VariantStream::Extent::Scope);
    if (earlier)
        replay(*earlier);
    m_explainer.emplace(*m_evidence, probes,
                        isAuto ? Explainer::Formula::Signals : Explainer::Formula::Published, *m_log.basis);
    m_deadline.setRemainingTime(qRound64(1000 * request.budgetSeconds.value_or(20)));
}

void WitnessSearch::replay(const Snapshot& earlier) {
    m_log = earlier.log;
    m_seconds = earlier.totals.seconds;
    m_earlierHistory = earlier.sequences.history;
    for (int count = 0; const auto& run : earlier.log.runs) {
        throwIfStopped(m_worker.stop);
        if (const auto stream = std::ranges::find(m_streams, run->origin, &VariantStream::origin);
            stream != m_streams.end())
            stream->replay(*run, *m_log.basis, *m_evidence, m_worker);
        m_scores.reset();
        if (++count % runsAtOnce == 0)
            watchStability();
    }
}

void WitnessSearch::watchStability() {
    if (m_request.method == Method::Auto && !m_request.evaluations)
        m_stability.observe(currentScores(), tally());
}

const Scores& WitnessSearch::currentScores() {
    if (!m_scores)
        m_scores = scoreBySignals(*m_evidence, m_worker.toolchain.probes());
    return *m_scores;
}

int WitnessSearch::runsLeft() const {
    constexpr int publishedRuns = 1500;
    if (m_deadline.hasExpired())
        return 0;
    if (m_request.evaluations)
        return *m_request.evaluations - tally().runs;
    if (m_request.method == Method::Auto)
        return m_stability.isReached(tally()) ? 0 : INT_MAX;
    return m_request.budgetSeconds ? INT_MAX : publishedRuns - tally().runs;
}

bool WitnessSearch::advance() {
    const int left = runsLeft();
    std::vector<VariantStream::Tally> tallies(m_streams.size());
    std::ranges::transform(m_streams, tallies.begin(), &VariantStream::tally);
    const std::optional<std::size_t> next = nextStream(tallies);
    if (!next || left <= 0)
        return false;
    QElapsedTimer clock;
    clock.start();
    const auto timing = qScopeGuard([&] { m_seconds += static_cast<double>(clock.nsecsElapsed()) * 1e-9; });
    m_streams[*next].advance(std::min(runsAtOnce, left), m_deadline, m_pool, *m_evidence, m_log);
    m_scores.reset();
    watchStability();
    return true;
}

VariantStream::Tally WitnessSearch::tally() const {
    VariantStream::Tally total;
    for (const VariantStream& stream : m_streams) {
        total.runs += stream.tally().runs;
        total.passing += stream.tally().passing;
        total.failing += stream.tally().failing;
        total.seconds += stream.tally().seconds;
    }
    return total;
}

SearchTotals WitnessSearch::totals() const {
    const VariantStream::Tally total = tally();
    return {
        .evaluations = total.runs, .seconds = m_seconds, .passing = total.passing, .failing = total.failing};
}

SequenceProgress WitnessSearch::sequenceProgress() const {
    SequenceProgress progress = m_locSeq ? m_locSeq->progress() : SequenceProgress();
    double delay = 0;
    for (std::size_t index = 0; FitnessPoint & point : progress.history) {
        if (index < m_earlierHistory.size())
            delay = m_earlierHistory[index++].seconds - point.seconds;
        point.seconds += delay;
    }
    return progress;
}

std::vector<FailingVariant> WitnessSearch::failingVariants() const {
    std::vector<FailingVariant> variants{{m_original}};
    for (const VariantStream& stream : m_streams)
        std::ranges::copy(stream.failingVariants(), std::back_inserter(variants));
    return variants;
}

std::shared_ptr<const Ranking> WitnessSearch::ranking(Explainer::Detail detail) {
    if (totals().passing == 0 || m_evidence->scene().probes.empty())
        return nullptr;
    const auto ranking = std::make_shared<Ranking>(m_explainer->rank(detail));
    if (m_isDoubtful)
        ranking->confidence = Confidence::Low;
    return ranking;
}

} // namespace culprit
