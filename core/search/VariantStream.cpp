#include "core/search/VariantStream.h"

#include "core/oracle/OptJob.h"
#include "core/support/Compression.h"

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
        std::min(controls.stepLimit, 500'000 + 200 * static_cast<std::uint64_t>(experiment.job.input.size()) +
                                         patience * std::max(reference.longestInvocation, lastInvocation));
    controls.cpuMilliseconds = static_cast<std::uint32_t>(std::min<std::uint64_t>(
        controls.cpuMilliseconds, 100 + (reference.steps + controls.stepLimit) / stepsPerMillisecond));
}

} // namespace

VariantStream::VariantStream(Origin origin, std::unique_ptr<WitnessSource> source, Experiment experiment,
                             const RunResult& reference, Failure failure, Extent extent)
    : m_origin(origin), m_source(std::move(source)), m_experiment(std::move(experiment)),
      m_referenceStatements(reference.statements), m_failure(std::move(failure)), m_extent(extent) {
    m_experiment.quick = true;
    m_stepCeiling = m_experiment.controls.stepLimit;
    tightenLimits(m_experiment, reference);
}

void VariantStream::advance(std::size_t count, const QDeadlineTimer& deadline, WorkerPool& pool,
                            Evidence& evidence, RunLog& log) {
    const std::span<const Variant> variants = waiting();
    std::vector<std::optional<Evaluation>> evaluations(std::min(count, variants.size()));
    std::exception_ptr interruption;
    try {
        pool.forEach(evaluations.size(), [&](std::size_t index, Worker& worker) {
            if (!deadline.hasExpired())
                evaluations[index] = evaluate(variants[index], *log.basis, worker);
        });
    } catch (...) {
        interruption = std::current_exception();
    }
    for (std::size_t index = 0; index < evaluations.size() && evaluations[index]; ++index) {
        auto& [run, covered, statements] = *evaluations[index];
        merge(variants[index], run, covered, evidence);
        settle(run, std::move(statements));
        log.runs += std::make_shared<const Run>(std::move(run));
    }
    if (interruption)
        std::rethrow_exception(interruption);
}

void VariantStream::replay(const Run& run, const RunBasis& basis, Evidence& evidence, Worker& worker) {
    const Variant variant = basis.variantOf(run);
    const std::span<const Variant> proposed = waiting();
    merge(variant, run, basis.coverageOf(run), evidence);
    if (proposed.empty() || !proposed.front().makesSameChange(variant))
        return;
    // A run's statements outside the scene are too many to keep.
    if (run.verdict == RunVerdict::Passes && m_source->comparesRuns()) {
        const Evaluation again = evaluate(variant, basis, worker);
        settle(again.run, again.statements);
    } else {
        settle(run, nullptr);
    }
}

std::span<const Variant> VariantStream::waiting() {
    if (m_proposal.empty() && !m_tally.exhausted)
        m_proposal = m_source->propose();
    m_tally.exhausted = m_proposal.empty();
    return std::span(m_proposal).subspan(m_outcomes.size());
}

void VariantStream::settle(const Run& run, std::shared_ptr<const BitSet> statements) {
    m_outcomes.push_back({run.verdict, std::move(statements), run.overlap, run.coverageKey});
    if (m_outcomes.size() < m_proposal.size())
        return;
    m_source->learn(m_outcomes);
    m_proposal.clear();
    m_outcomes.clear();
}

Experiment VariantStream::experimentWith(const Variant& variant) const {
    Experiment experiment = m_experiment;
    experiment.job.input = variant.program.value_or(experiment.job.input);
    if (variant.passes)
        setPasses(experiment.job, *variant.passes);
    experiment.controls.avoidedBranch = variant.avoidedBranch.value_or(protocol::none);
    return experiment;
}

VariantStream::Evaluation VariantStream::evaluate(const Variant& variant, const RunBasis& basis,
                                                  Worker& worker) const {
    Observation observation = observe(experimentWith(variant), worker);
    RunResult& run = observation.run;
    const RunVerdict verdict = observation.verdictAgainst(m_failure);

    Evaluation evaluation{.run = {.origin = m_origin,
                                  .verdict = verdict,
                                  .description = variant.description,
                                  .avoidedBranch = variant.avoidedBranch,
                                  .steps = run.steps,
                                  .longestInvocation = run.longestInvocation},
                          .covered = BitSet(basis.probes.size())};
    if (m_origin != Origin::Branch)
        evaluation.run.packedText =
            pack(variant.program ? *variant.program : variant.passes->toUtf8(), basis.original(m_origin));
    if (!isEvidence(verdict))
        return evaluation;
    for (std::size_t index = 0; index < basis.probes.size(); ++index) {
        const ProbeId probe = basis.probes[index];
        if (m_extent == Extent::WholeRun
                ? run.statements.contains(worker.toolchain.probes().statementOf(probe))
                : std::ranges::binary_search(run.scopeProbes, probe))
            evaluation.covered.insert(index);
    }
    evaluation.run.packedCoverage = pack(evaluation.covered.bytes());
    evaluation.run.overlap = overlapOf(run.statements, m_referenceStatements);
    evaluation.run.coverageKey = run.statements.hash();
    if (verdict == RunVerdict::Passes && m_source->comparesRuns())
        evaluation.statements = std::make_shared<const BitSet>(std::move(run.statements));
    return evaluation;
}

void VariantStream::merge(const Variant& variant, const Run& run, const BitSet& covered, Evidence& evidence) {
    constexpr double secondsPerRun = 0.005;
    constexpr double secondsPerStep = 25e-9;
    const RunVerdict verdict = run.verdict;
    ++m_tally.runs;
    m_tally.passing += verdict == RunVerdict::Passes;
    m_tally.failing += verdict == RunVerdict::SameFailure;
    const bool isNew = evidence.add(m_origin, variant, verdict, covered);
    m_tally.novel += isNew;
    if (isNew && verdict == RunVerdict::SameFailure && !variant.avoidedBranch)
        m_failingVariants.push_back({experimentWith(variant), variant.description});
    m_tally.seconds += secondsPerRun + secondsPerStep * static_cast<double>(run.steps);
    if (verdict == RunVerdict::Passes)
        m_experiment.controls.stepLimit =
            std::max(m_experiment.controls.stepLimit, std::min(2 * run.longestInvocation, m_stepCeiling));
}

} // namespace culprit
