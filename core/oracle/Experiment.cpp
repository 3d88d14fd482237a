#include "core/oracle/Experiment.h"

#include "core/model/SameBug.h"
#include "core/oracle/CompilerFailure.h"
#include "core/oracle/PermissiveOptions.h"

#include <sys/resource.h>

namespace culprit {

RunResult Experiment::run(Worker& worker) const {
    const QStringList output{oracle || printsResult ? "-S" : "-disable-output"};
    return worker.runner.run(
        {job.input, job.arguments + output, scopePass, scopeFunction, controls, coverage});
}

ProcessResult Experiment::runStock(const QStringList& moreArguments, std::uint64_t cpuSeconds,
                                   std::uint64_t memoryMebibytes, const Worker& worker) const {
    const rlimit time{cpuSeconds, cpuSeconds};
    const rlimit memory{memoryMebibytes << 20, memoryMebibytes << 20};
    const auto limit = [=] {
        setrlimit(RLIMIT_CPU, &time);
        setrlimit(RLIMIT_AS, &memory);
    };
    return runProcess({.program = worker.toolchain.tools().opt,
                       .arguments = job.arguments + moreArguments,
                       .input = job.input,
                       .prepareChild = limit},
                      worker.stop);
}

Judgement Experiment::judge(const QByteArray& optimized, Worker& worker) const {
    return oracle->judge({job.input, optimized, hint, quick}, worker.helper, worker.stop);
}

RunVerdict Observation::verdictAgainst(const Failure& original) const {
    if (failure)
        return isSameFailure(*failure, original) ? RunVerdict::SameFailure : RunVerdict::OtherFailure;
    return judgement.verdict == Correctness::Correct ? RunVerdict::Passes : RunVerdict::Undecided;
}

Observation observe(const Experiment& experiment, Worker& worker) {
    return assess(experiment, experiment.run(worker), worker);
}

Observation assess(const Experiment& experiment, RunResult run, Worker& worker) {
    Observation observation{.run = std::move(run)};
    if (observation.run.lost) {
        observation.judgement.reason = Message::tr("the instrumented opt was killed");
        return observation;
    }
    observation.failure = compilerFailure(observation.run, worker.toolchain.probes());
    if (observation.failure)
        return observation;
    observation.judgement = experiment.oracle ? experiment.judge(observation.run.output, worker)
                                              : Judgement{Correctness::Correct};
    if (observation.judgement.verdict == Correctness::Wrong)
        observation.failure = {
            .kind = FailureKind::WrongCode,
            .signature = {Signature::Cause::WrongCode, permissiveOptionAmong(experiment.job.arguments)},
            .mismatch = observation.judgement.mismatch};
    return observation;
}

} // namespace culprit
