#include "core/isolate/Scene.h"

#include "core/isolate/Narrowing.h"

#include <set>

namespace culprit {
namespace {

/// Those of the scope's probes that run wherever LLVM's objects lie.
std::vector<ProbeId> steadyProbes(Experiment experiment, const RunResult& run, const Failure& failure,
                                  Worker& worker) {
    ++experiment.controls.heapShift;
    experiment.controls.trace = false;
    experiment.quick = true;
    const Observation rerun = observe(experiment, worker);
    const bool comparable = experiment.controls.scopeInvocation != protocol::none &&
                            rerun.verdictAgainst(failure) == RunVerdict::SameFailure;
    return comparable ? rerun.run.scopeProbes : run.scopeProbes;
}

/// The outer frames that no sample of the run's second half left.
ProbeStack loopStack(const RunResult& run, const ProbeMap& probes) {
    const auto sameFunction = [&](ProbeId left, ProbeId right) {
        return probes.functionOf(left) == probes.functionOf(right);
    };
    ProbeStack shared = run.stack;
    for (const ProbeStack& sample : std::span(run.trace.samples).subspan(run.trace.samples.size() / 2)) {
        // A sample of a deep stack has lost its outer frames.
        if (sample.empty() || shared.empty() || !sameFunction(sample.back(), shared.back()))
            continue;
        const auto left =
            std::mismatch(shared.rbegin(), shared.rend(), sample.rbegin(), sample.rend(), sameFunction);
        shared.erase(shared.begin(), left.first.base());
    }
    return shared;
}

std::vector<RunTrace::Edit> repeatingEdits(const RunResult& run) {
    std::vector<RunTrace::Edit> edits;
    std::set<ProbeStack> seen;
    for (const RunTrace::Edit& edit : run.trace.edits)
        if (edit.step >= run.trace.steps / 2 && seen.insert(edit.stack).second)
            edits.push_back({edit.stack, edit.step, 1});
    return edits;
}

/// The two innermost frames of transforms at each offending edit.
std::vector<ProbeId> rewriteOf(const Scene& scene, const ProbeMap& probes) {
    std::set<ProbeId> frames;
    for (const RunTrace::Edit& edit : scene.edits) {
        const ProbeStack callers = probes.withoutInfrastructure(edit.stack);
        if (edit.blame <= Scene::directBlame)
            frames.insert(callers.begin(),
                          callers.begin() + std::min<std::ptrdiff_t>(2, std::ssize(callers)));
    }
    return {frames.begin(), frames.end()};
}

} // namespace

const ProbeStack& Scene::tellingStack() const {
    if (kind == FailureKind::Crash || edits.empty())
        return stack;
    // The deepest is the rewrite itself rather than the driver that installs its result.
    return std::ranges::max_element(edits, {},
                                    [](const RunTrace::Edit& edit) {
                                        return std::pair(edit.blame <= directBlame, edit.stack.size());
                                    })
        ->stack;
}

Scene traceScene(const GuiltyPass& guilty, const Failure& failure, Worker& worker) {
    Experiment experiment = guilty.experiment;
    protocol::Controls& controls = experiment.controls;
    controls.scopeInvocation = guilty.invocation;
    controls.trace = guilty.invocation != protocol::none;
    RunResult run = experiment.run(worker);
    const std::vector<ProbeId> steady = steadyProbes(experiment, run, failure, worker);
    if (failure.kind == FailureKind::WrongCode && controls.trace) {
        const IndexRange range =
            narrowWrongCode(experiment, protocol::Checkpoints::Kind::Edit, {0, run.edits}, worker);
        controls.firstGuiltyEdit = range.first;
        controls.stopAtEdit = range.end;
        run = experiment.run(worker);
    }

    const ProbeMap& probes = worker.toolchain.probes();
    Scene scene{.kind = failure.kind};
    if (isExhaustion(failure.kind)) {
        scene.stack = loopStack(run, probes);
        scene.edits = repeatingEdits(run);
    } else {
        if (failure.kind == FailureKind::Crash)
            scene.stack = run.stack;
        std::ranges::copy_if(run.trace.edits, std::back_inserter(scene.edits),
                             [](const RunTrace::Edit& edit) { return edit.blame != 0; });
    }
    if (failure.kind == FailureKind::WrongCode)
        scene.rewrite = rewriteOf(scene, probes);
    // A seeded fault stands for a condition missing from the source, so that condition is no clue.
    std::ranges::copy_if(run.scopeProbes, std::back_inserter(scene.probes), [&](ProbeId probe) {
        return std::ranges::binary_search(steady, probe) && probes.oppositeOf(probe) != controls.seededFault;
    });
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
