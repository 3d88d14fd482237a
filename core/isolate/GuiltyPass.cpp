#include "core/isolate/GuiltyPass.h"

#include "core/isolate/GuiltyStep.h"
#include "core/isolate/Narrowing.h"
#include "core/isolate/Reproduction.h"
#include "core/oracle/OptJob.h"
#include "core/oracle/PermissiveOptions.h"

namespace culprit {
namespace {

using Kind = protocol::Checkpoints::Kind;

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
        setPasses(experiment.job, pipelineText({sequence.begin(), sequence.begin() + index + 1}));
        return observe(experiment, worker).verdictAgainst(failure) != RunVerdict::SameFailure;
    });
}

GuiltyPass scopedTo(Experiment experiment, const Checkpoint& guilty, std::optional<int> step) {
    experiment.scopePass = guilty.pass;
    experiment.scopeFunction = guilty.function;
    return {std::move(experiment), guilty.index, step};
}

/// `alone` has the oracle by which the pass is judged without the others.
GuiltyPass isolate(const Experiment& whole, Experiment alone, const Checkpoint& guilty,
                   const Sequence& sequence, const Failure& failure, Worker& worker) {
    const std::optional<int> step = findStep(whole, sequence, guilty.pass, failure, worker);
    if (!step || sequence.size() == 1 || guilty.ir.isEmpty())
        return scopedTo(whole, guilty, step);

    // A bug that needs a stale analysis does not survive this, and then the whole sequence stays.
    alone.job.input = guilty.ir;
    setPasses(alone.job, pipelineText({sequence[*step]}));
    const Observation observation = observe(alone, worker);
    if (observation.verdictAgainst(failure) == RunVerdict::SameFailure) {
        alone.hint = observation.judgement.hint;
        if (const auto again = guiltyInvocation(alone, observation.run, worker);
            again && again->pass == guilty.pass &&
            (failure.kind != FailureKind::WrongCode || again->function == guilty.function))
            return scopedTo(alone, *again, step);
    }
    return scopedTo(whole, guilty, step);
}

GuiltyPass isolateWrongCode(const Reproduction& reproduction, const Sequence& sequence, Worker& worker) {
    const Experiment& original = reproduction.experiment;
    const RunResult& run = reproduction.observation.run;
    const std::optional<GuiltyStep> guilty = findGuiltyStep(original, run, worker);
    // Without a step, only a counterexample that is itself the symptom shows LLVM to be wrong.
    if (!guilty)
        return {.experiment = original,
                .proof = original.oracle->kind() == OracleKind::Refine
                             ? reproduction.observation.failure->mismatch
                             : std::nullopt};
    Experiment whole = original;
    Experiment alone = original;
    // What gave the proof sees poison before it does harm, so it takes over from comparing output.
    if (guilty->proof && original.oracle->kind() == OracleKind::Run) {
        alone.oracle = guilty->prover;
        alone.hint = guilty->proof->hint;
        Experiment brief = alone;
        brief.quick = true;
        const auto isWrong = [&](const QByteArray& ir) {
            return brief.judge(ir, worker).verdict == Correctness::Wrong;
        };
        if (!isWrong(guilty->step.before.ir) && isWrong(guilty->step.after) && isWrong(run.output))
            whole = alone;
    }
    GuiltyPass result =
        isolate(whole, alone, guilty->step.before, sequence, *reproduction.observation.failure, worker);
    if (guilty->proof)
        result.proof = guilty->proof->mismatch;
    return result;
}

} // namespace

GuiltyPass findGuiltyPass(const Reproduction& reproduction, const Sequence& sequence, Worker& worker) {
    if (reproduction.guilty)
        return *reproduction.guilty;
    const Failure& failure = *reproduction.observation.failure;
    if (failure.kind == FailureKind::WrongCode)
        return isolateWrongCode(reproduction, sequence, worker);
    const Experiment& whole = reproduction.experiment;
    const std::optional<Checkpoint> guilty = guiltyInvocation(whole, reproduction.observation.run, worker);
    return guilty ? isolate(whole, whole, *guilty, sequence, failure, worker) : GuiltyPass{whole};
}

void confirmWrongCode(Reproduction& reproduction, const Sequence& sequence, Worker& worker) {
    const GuiltyPass& guilty = reproduction.guilty.emplace(isolateWrongCode(reproduction, sequence, worker));
    Failure& failure = *reproduction.observation.failure;
    failure.unconfirmed = !guilty.proof || !permissiveOptionAmong(guilty.experiment.job.arguments).isEmpty();
    // Where nothing was run, the counterexample to the step is the symptom too.
    if (reproduction.experiment.oracle->kind() != OracleKind::Refine)
        failure.proof = guilty.proof;
    else if (guilty.proof)
        failure.mismatch = guilty.proof;
}

} // namespace culprit
