#include "core/hunt/Examiner.h"

#include "core/hunt/Filters.h"
#include "core/model/SameBug.h"
#include "core/oracle/OptJob.h"
#include "core/oracle/RefineOracle.h"
#include "core/support/Error.h"

namespace culprit {
namespace {

Experiment experimentFor(const Specimen& specimen) {
    const auto bytes = static_cast<std::uint32_t>(specimen.program.ir.size());
    return {.job = optJob(specimen.program.ir, pipelineText(specimen.treatment.sequence),
                          specimen.treatment.options),
            .controls = {.stepLimit = generousStepLimit(specimen.program.ir),
                         .cpuMilliseconds = 2000 + bytes / 4,
                         .memoryMebibytes = 2048,
                         .isolated = true},
            .quick = true};
}

/// Endless recursion takes the refinement check a hundred times as long as anything else.
bool isWorthRefining(const QByteArray& ir, Random& random, IrHelper& helper) try {
    constexpr double shareOfRecursive = 0.02;
    return !factsOf(ir, helper)->isRecursive() || random.chance(shareOfRecursive);
} catch (const HelperError&) {
    return false;
}

} // namespace

Examiner::Examiner(const HuntRequest& request, const ProbeMap& probes)
    : m_request(request), m_wanted(probes.probeCount()), m_covered(probes.probeCount()) {
    QStringList unmatched = request.files;
    for (ProbeId probe = 0; probe < probes.probeCount(); ++probe) {
        const QString& path = probes.pathOf(probe);
        const auto names = [&](const QString& file) {
            return path == file || path.endsWith('/' + file) || file.endsWith('/' + path);
        };
        if (request.files.isEmpty() ? !probes.isInfrastructure(probe)
                                    : std::ranges::any_of(request.files, names))
            m_wanted.insert(probe);
        unmatched.removeIf(names);
    }
    // A list of changed files also holds tests and the like.
    if (!request.files.isEmpty() && unmatched == request.files)
        throw InputError(Message::tr("This toolchain has no probes in %1.").arg(unmatched.join(", ")));
    if (request.oracles.contains(HuntOracle::Rdt) && !hasGcc())
        throw InputError(Message::tr("The oracle rdt needs gcc, which is not installed."));
    for (const HuntOracle oracle : {HuntOracle::Dol, HuntOracle::Rdt, HuntOracle::Emi})
        if (request.uses(oracle) && (oracle != HuntOracle::Rdt || hasGcc()))
            m_runOracles << oracle;
}

std::vector<Examined> Examiner::examine(std::vector<Specimen> specimens, Random& random,
                                        Worker& worker) const {
    static const auto refinement = std::make_shared<const RefineOracle>();
    constexpr std::size_t mostForWholeProgram = 3;
    if (!specimens.empty() && specimens.front().program.runnable)
        specimens.resize(std::min(specimens.size(), mostForWholeProgram));
    std::vector<Examined> examined;
    for (qsizetype index = 0; index < std::ssize(specimens); ++index) {
        const Specimen& specimen = specimens[index];
        Experiment experiment = experimentFor(specimen);
        experiment.coverage = specimen.needsCoverage || index == 0;
        if (specimen.program.runnable && !m_runOracles.isEmpty()) {
            for (DifferentialResult& result :
                 runWhole(*specimen.program.runnable, experiment, m_runOracles[index % m_runOracles.size()],
                          random, worker))
                examined.push_back(
                    conclude(specimen, {result.experiment, std::move(result.observation)}, worker));
            continue;
        }
        if (m_request.uses(HuntOracle::Refine) &&
            isWorthRefining(experiment.job.input, random, worker.helper))
            experiment.oracle = refinement;
        Observation observation = observe(experiment, worker);
        experiment.hint = observation.judgement.hint;
        examined.push_back(conclude(specimen, {experiment, std::move(observation)}, worker));
    }
    return examined;
}

std::vector<DifferentialResult> Examiner::runWhole(const RunnableProgram& program,
                                                   const Experiment& experiment, HuntOracle oracle,
                                                   Random& random, Worker& worker) const {
    constexpr int variants = 2;
    // The standard levels are tested by everybody, and take long.
    constexpr double shareOfLevels = 0.1;
    std::vector<DifferentialResult> results;
    if (oracle == HuntOracle::Emi)
        results = compareVariants(program, experiment, variants, random.next(), worker);
    else if (oracle == HuntOracle::Rdt)
        results = {compareWithGcc(program, experiment, worker)};
    else if (m_request.passes.isEmpty() && random.chance(shareOfLevels))
        results = compareLevels(program, experiment, worker);
    // A program without dead code has no EMI variant but itself.
    if (results.empty())
        results = {compareWithUnoptimized(program, experiment, worker)};
    return results;
}

bool Examiner::isAfter(FailureKind kind) const {
    return kind == FailureKind::WrongCode ||
           m_request.uses(isExhaustion(kind)           ? HuntOracle::Hang
                          : kind == FailureKind::Crash ? HuntOracle::Crash
                                                       : HuntOracle::InvalidIr);
}

Examined Examiner::conclude(const Specimen& specimen, const Reproduction& result, Worker& worker) const {
    const Experiment& experiment = result.experiment;
    const Observation& observation = result.observation;
    Examined outcome{specimen, {.steps = observation.run.steps, .failed = observation.failure.has_value()}};
    std::ranges::copy_if(
        observation.run.scopeProbes, std::back_inserter(outcome.lesson.newProbes),
        [&](ProbeId probe) { return m_wanted.contains(probe) && !m_covered.contains(probe); });
    if (!observation.failure || !isAfter(observation.failure->kind) || misuseIn(observation))
        return outcome;
    const FailureKind kind = observation.failure->kind;
    // Most are only slow, and the release's opt shows that far sooner than a patient run with probes.
    if (kind == FailureKind::Hang && !worker.toolchain.spec().isOwn() && !failsInRelease(result, worker))
        return outcome;
    const bool isWrongCode = kind == FailureKind::WrongCode;
    outcome.raw = {.job = experiment.job,
                   .oracle = !isWrongCode                ? OracleKind::Crash
                             : specimen.program.runnable ? OracleKind::Auto
                                                         : OracleKind::Refine,
                   .origin = specimen.program.origin,
                   .key = isWrongCode || kind == FailureKind::Crash
                              ? causeOf(result, worker)
                              : signatureKey(observation.failure->signature)};
    return outcome;
}

void Examiner::cover(std::vector<ProbeId>& probes) {
    std::erase_if(probes,
                  [&](ProbeId probe) { return m_covered.contains(probe) || !m_wanted.contains(probe); });
    for (const ProbeId probe : probes)
        m_covered.insert(probe);
}

} // namespace culprit
