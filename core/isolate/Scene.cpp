#include "core/isolate/Scene.h"

#include "core/isolate/Narrowing.h"

namespace culprit {
namespace {

/// Those of the scope's probes that run wherever LLVM's objects lie.
BitSet steadyProbes(Experiment experiment, const RunResult& run, const Failure& failure, Worker& worker) {
    ++experiment.controls.heapShift;
    experiment.controls.trace = false;
    experiment.quick = true;
    const Observation rerun = observe(experiment, worker);
    BitSet steady(worker.toolchain.probes().probeCount());
    const bool comparable = experiment.controls.scopeInvocation != protocol::none &&
                            rerun.verdictAgainst(failure) == Verdict::SameFailure;
    for (const ProbeId probe : comparable ? rerun.run.scopeProbes : run.scopeProbes)
        steady.insert(probe);
    return steady;
}

void keepLoop(Scene& scene, const RunTrace& trace, std::uint64_t loopStart) {
    scene.samples.assign(trace.samples.begin() + std::ssize(trace.samples) / 2, trace.samples.end());
    for (RunTrace::Edit edit : trace.edits) {
        edit.blame = 1;
        if (edit.step >= loopStart)
            scene.edits.push_back(std::move(edit));
    }
}

} // namespace

const ProbeStack& Scene::tellingStack() const {
    if (kind == FailureKind::Crash || edits.empty())
        return stack;
    // The deepest is the rewrite itself rather than the driver that installs its result.
    return std::ranges::max_element(
               edits, {},
               [](const RunTrace::Edit& edit) { return std::pair(edit.blame <= 2, edit.stack.size()); })
        ->stack;
}

Scene traceScene(const GuiltyPass& guilty, const Failure& failure, Worker& worker) {
    Experiment experiment = guilty.experiment;
    protocol::Controls& controls = experiment.controls;
    controls.scopeInvocation = guilty.invocation;
    controls.trace = guilty.invocation != protocol::none;
    RunResult run = experiment.run(worker);
    const BitSet steady = steadyProbes(experiment, run, failure, worker);
    if (failure.kind == FailureKind::WrongCode && controls.trace) {
        const Window window =
            narrowWrongCode(experiment, protocol::Checkpoints::Kind::Edit, {0, run.edits}, worker);
        controls.firstGuiltyEdit = window.first;
        controls.stopAtEdit = window.end;
        run = experiment.run(worker);
    }

    Scene scene{.kind = failure.kind, .stack = run.stack};
    std::vector<std::uint64_t>& lastSteps = run.trace.lastSteps;
    lastSteps.resize(run.scopeProbes.size());
    run.trace.hits.resize(run.scopeProbes.size(), 1);
    if (lastSteps.empty())
        return scene;
    const auto [start, end] = std::ranges::minmax(lastSteps);
    scene.end = end;
    scene.steps = end - start;
    if (failure.kind == FailureKind::Hang || failure.kind == FailureKind::Memory)
        keepLoop(scene, run.trace, start + scene.steps / 2);
    else
        std::ranges::copy_if(run.trace.edits, std::back_inserter(scene.edits),
                             [](const RunTrace::Edit& edit) { return edit.blame != 0; });
    for (std::size_t index = 0; index < run.scopeProbes.size(); ++index) {
        // A seeded fault stands for a condition missing from the source, so that condition is no clue.
        const bool isSeeded =
            worker.toolchain.probes().oppositeOf(run.scopeProbes[index]) == controls.seededFault;
        if (steady.contains(run.scopeProbes[index]) && !isSeeded) {
            scene.probes.push_back(run.scopeProbes[index]);
            scene.hits.push_back(run.trace.hits[index]);
            scene.ages.push_back(end - lastSteps[index]);
        }
    }
    return scene;
}

Scene wholeRunScene(const RunResult& run, const ProbeMap& probes) {
    Scene scene;
    BitSet listed(probes.statementCount());
    for (ProbeId probe = 0; probe < probes.probeCount(); ++probe) {
        const std::uint32_t statement = probes.statementOf(probe);
        if (run.statements.contains(statement) && !listed.contains(statement)) {
            listed.insert(statement);
            scene.probes.push_back(probe);
        }
    }
    return scene;
}

} // namespace culprit
