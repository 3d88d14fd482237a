#include "core/search/Lane.h"

namespace culprit {
namespace {

/// A variant that works this many times as long as a run known to finish is taken to hang.
constexpr std::uint64_t patience = 10;

/// Every hang costs its whole limit, so variants get far less than the original did.
void tightenLimits(Experiment& experiment, const RunResult& reference) {
    constexpr std::uint64_t stepsPerMillisecond = 5000;
    protocol::Controls& controls = experiment.controls;
    const std::uint64_t lastInvocation =
        reference.ending == protocol::Ending::StepLimit ? 0 : reference.steps;
    controls.stepLimit =
        std::min(controls.stepLimit, 500'000 + 200 * static_cast<std::uint64_t>(experiment.program.size()) +
                                         patience * std::max(reference.longestInvocation, lastInvocation));
    controls.cpuMilliseconds = static_cast<std::uint32_t>(std::min<std::uint64_t>(
        controls.cpuMilliseconds, 100 + (reference.steps + controls.stepLimit) / stepsPerMillisecond));
}

} // namespace

Lane::Lane(Origin origin, std::unique_ptr<WitnessSource> source, Experiment experiment,
           const RunResult& reference, Failure failure, Extent extent)
    : m_origin(origin), m_source(std::move(source)), m_experiment(std::move(experiment)),
      m_referenceStatements(reference.statements), m_failure(std::move(failure)), m_extent(extent) {
    m_experiment.quick = true;
    m_stepCeiling = m_experiment.controls.stepLimit;
    tightenLimits(m_experiment, reference);
}

void Lane::advance(std::size_t count, const QDeadlineTimer& deadline, WorkerPool& pool, Evidence& evidence) {
    if (m_proposal.empty())
        m_proposal = m_source->propose();
    m_exhausted = m_proposal.empty();
    if (m_exhausted)
        return;

    const std::span<const Variant> waiting = std::span(m_proposal).subspan(m_outcomes.size());
    std::vector<std::optional<Evaluation>> evaluations(std::min(count, waiting.size()));
    std::exception_ptr interruption;
    try {
        pool.forEach(evaluations.size(), [&](std::size_t index, Worker& worker) {
            if (!deadline.hasExpired())
                evaluations[index] = evaluate(waiting[index], evidence.scene(), worker);
        });
    } catch (...) {
        interruption = std::current_exception();
    }
    for (std::size_t index = 0; index < evaluations.size() && evaluations[index]; ++index)
        merge(waiting[index], std::move(*evaluations[index]), evidence);
    if (interruption)
        std::rethrow_exception(interruption);

    if (m_outcomes.size() == m_proposal.size()) {
        m_source->learn(m_outcomes);
        m_proposal.clear();
        m_outcomes.clear();
    }
}

Experiment Lane::experimentWith(const Variant& variant) const {
    Experiment experiment = m_experiment;
    experiment.program = variant.program.value_or(experiment.program);
    experiment.passes = variant.passes.value_or(experiment.passes);
    experiment.controls.avoidedBranch = variant.avoidedBranch.value_or(protocol::none);
    return experiment;
}

Lane::Evaluation Lane::evaluate(const Variant& variant, const Scene& scene, Worker& worker) const {
    Observation observation = observe(experimentWith(variant), worker);
    RunResult& run = observation.run;

    Evaluation evaluation{.outcome = {observation.verdictAgainst(m_failure)},
                          .covered = BitSet(scene.probes.size()),
                          .steps = run.steps,
                          .longestInvocation = run.longestInvocation};
    if (evaluation.outcome.verdict != Verdict::Passes && evaluation.outcome.verdict != Verdict::SameFailure)
        return evaluation;
    auto scoped = run.scopeProbes.begin();
    for (std::size_t index = 0; index < scene.probes.size(); ++index) {
        const ProbeId probe = scene.probes[index];
        while (scoped != run.scopeProbes.end() && *scoped < probe)
            ++scoped;
        if (m_extent == Extent::WholeRun
                ? run.statements.contains(worker.toolchain.probes().statementOf(probe))
                : scoped != run.scopeProbes.end() && *scoped == probe)
            evaluation.covered.insert(index);
    }
    evaluation.outcome.similarity = jaccard(run.statements, m_referenceStatements);
    evaluation.outcome.statements = std::make_shared<const BitSet>(std::move(run.statements));
    return evaluation;
}

void Lane::merge(const Variant& variant, Evaluation evaluation, Evidence& evidence) {
    constexpr double secondsPerRun = 0.005;
    constexpr double secondsPerStep = 25e-9;
    const Verdict verdict = evaluation.outcome.verdict;
    ++m_tally.runs;
    m_tally.passing += verdict == Verdict::Passes;
    m_tally.failing += verdict == Verdict::SameFailure;
    const bool isNew = evidence.add(m_origin, variant, verdict, evaluation.covered);
    m_tally.novel += isNew;
    if (isNew && verdict == Verdict::SameFailure && !variant.avoidedBranch)
        m_failingVariants.push_back({experimentWith(variant), variant.description});
    m_tally.seconds += secondsPerRun + secondsPerStep * static_cast<double>(evaluation.steps);
    if (verdict == Verdict::Passes)
        m_experiment.controls.stepLimit = std::max(m_experiment.controls.stepLimit,
                                                   std::min(2 * evaluation.longestInvocation, m_stepCeiling));
    m_outcomes.push_back(std::move(evaluation.outcome));
}

} // namespace culprit
