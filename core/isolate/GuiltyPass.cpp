#include "core/isolate/GuiltyPass.h"

#include "core/isolate/Narrowing.h"
#include "core/oracle/RefineOracle.h"
#include "core/oracle/RunOracle.h"

namespace culprit {
namespace {

using Kind = protocol::Checkpoints::Kind;

/// Refinement sees poison before it does harm and is faster, so it takes over from running where it can.
Experiment withSharpestOracle(const Experiment& experiment, const QByteArray& optimized, Worker& worker) {
    if (!dynamic_cast<const RunOracle*>(experiment.oracle.get()))
        return experiment;
    Experiment refined = experiment;
    refined.oracle = std::make_shared<RefineOracle>();
    refined.hint = {};
    const Judgement judgement = refined.judge(optimized, worker);
    refined.hint = judgement.hint;
    return judgement.verdict == Judgement::Verdict::Wrong ? refined : experiment;
}

/// The state just before the guilty invocation of a run that fails.
std::optional<Checkpoint> guiltyInvocation(Experiment experiment, const RunResult& run, Worker& worker) {
    if (run.invocations == 0)
        return std::nullopt;
    const std::uint32_t invocation =
        run.succeeded() ? narrowWrongCode(experiment, Kind::Invocation, {0, run.invocations}, worker).first
                        : run.invocations - 1;
    experiment.controls.checkpoints = {Kind::Invocation, invocation, 1, 1};
    const std::vector<Checkpoint> checkpoints = experiment.run(worker).checkpoints;
    return checkpoints.empty() ? Checkpoint{invocation, run.pass, run.function} : checkpoints.front();
}

/// Of the steps with this name, the first by which the sequence already fails.
std::optional<int> findStep(Experiment experiment, const Sequence& sequence, const QString& pass,
                            const Failure& failure, Worker& worker) {
    std::vector<int> candidates;
    for (int index = 0; index < std::ssize(sequence); ++index)
        if (sequence[index].name == pass || withoutParameters(sequence[index].name) == pass)
            candidates.push_back(index);
    if (candidates.empty())
        return std::nullopt;
    experiment.quick = true;
    return *std::partition_point(candidates.begin(), candidates.end() - 1, [&](int index) {
        experiment.passes = pipelineText({sequence.begin(), sequence.begin() + index + 1});
        return observe(experiment, worker).verdictAgainst(failure) != Verdict::SameFailure;
    });
}

GuiltyPass scopedTo(Experiment experiment, const Checkpoint& guilty, std::optional<int> step) {
    experiment.scopePass = guilty.pass;
    experiment.scopeFunction = guilty.function;
    return {std::move(experiment), guilty.index, step};
}

} // namespace

GuiltyPass findGuiltyPass(const Reproduction& reproduction, const Sequence& sequence, Worker& worker) {
    const Failure& failure = *reproduction.observation.failure;
    const RunResult& run = reproduction.observation.run;
    const Experiment whole = withSharpestOracle(reproduction.experiment, run.output, worker);
    const std::optional<Checkpoint> guilty = guiltyInvocation(whole, run, worker);
    if (!guilty)
        return {whole};
    const std::optional<int> step = findStep(whole, sequence, guilty->pass, failure, worker);
    if (!step || sequence.size() == 1 || guilty->ir.isEmpty())
        return scopedTo(whole, *guilty, step);

    // A bug that needs a stale analysis does not survive this, and then the whole sequence stays.
    Experiment alone = whole;
    alone.program = guilty->ir;
    alone.passes = pipelineText({sequence[*step]});
    const Observation observation = observe(alone, worker);
    if (observation.verdictAgainst(failure) == Verdict::SameFailure) {
        alone.hint = observation.judgement.hint;
        alone = withSharpestOracle(alone, observation.run.output, worker);
        if (const auto again = guiltyInvocation(alone, observation.run, worker);
            again && again->pass == guilty->pass)
            return scopedTo(alone, *again, step);
    }
    return scopedTo(whole, *guilty, step);
}

} // namespace culprit
