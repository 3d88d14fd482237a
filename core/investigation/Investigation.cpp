#include "core/investigation/Investigation.h"

#include "core/input/UseOrder.h"
#include "core/investigation/InputAttempt.h"
#include "core/model/Conclusion.h"
#include "core/model/Excerpts.h"
#include "core/oracle/CompilerFailure.h"
#include "core/reduce/Extraction.h"
#include "core/tools/Reproduce.h"

namespace culprit {
namespace {

class Investigation {
public:
    Investigation(const Request& request, Worker& worker, const SnapshotObserver& observer,
                  const Snapshot* earlier = nullptr)
        : m_request(request), m_observer(observer), m_earlier(earlier), m_worker(worker),
          m_snapshot{.toolchain = worker.toolchain.spec().name,
                     .toolchainBuild = worker.toolchain.buildKey()} {}

    Findings run() {
        try {
            if (reproduceFailure()) {
                isolateFailure();
                search();
            }
        } catch (const Stopped&) {
            m_snapshot.stopped = true;
        }
        finish();
        return {m_snapshot, m_search ? std::make_shared<const Evidence>(m_search->evidence()) : nullptr};
    }

private:
    void announce(const Message& message) {
        m_snapshot.message = message;
        if (m_observer)
            m_observer(std::make_shared<const Snapshot>(m_snapshot));
    }

    /// True if it shows in a tool with probes.
    bool reproduceFailure() {
        announce(Message::tr("Reproducing the failure"));
        m_snapshot.llvmVersion = m_worker.runner.llvmVersion();
        adopt(reproduceInput(m_request, m_worker));
        m_tool = toolOf(m_attempt.reproduction.experiment.job.tool).instrumented();
        if (!m_attempt.failure() || !m_tool)
            return false;
        // Earlier runs are variants of the input as it is.
        if (!m_earlier &&
            (m_request.reduce || m_attempt.compilation.program.count('\n') > largeProgramLines)) {
            announce(Message::tr("Reducing the input"));
            adopt(m_tool->reduce(m_request, m_attempt, m_worker,
                                 {.enoughLines = m_request.reduce ? 0 : smallProgramLines}));
        }
        return true;
    }

    void adopt(const Attempt& attempt) {
        m_attempt = attempt;
        m_isolated.sequence = attempt.compilation.sequence;
        m_isolated.original = attempt.reproduction;
        m_snapshot.reading = attempt.reading;
        m_snapshot.notes = attempt.compilation.notes;
        m_snapshot.failure = attempt.failure();
        if (attempt.reproduction.isStock)
            m_snapshot.stockJob = attempt.reproduction.experiment.job;
        m_snapshot.sequence.clear();
        for (const Step& step : m_isolated.sequence)
            m_snapshot.sequence += step.name;
    }

    void isolateFailure() {
        Failure& failure = *m_snapshot.failure;
        if (failure.flaky)
            m_snapshot.notes += Message::tr("The failure comes and goes as LLVM's objects move in memory, so "
                                            "a run that passes is weak evidence.");
        m_isolated.isDoubtful = failure.flaky || failure.unconfirmed;
        announce(Message::tr("Finding the guilty pass"));
        m_isolated.guilty = m_tool->isolate(m_attempt, m_worker);
        m_snapshot.guiltyStep = m_isolated.guilty.step;
        recordReproducer();
        failure.pass = m_isolated.guilty.experiment.scopePass;
        failure.unit = m_isolated.guilty.experiment.scopeFunction;
        if (failure.kind == FailureKind::WrongCode)
            failure.signature.place = failure.pass;

        announce(Message::tr("Tracing the guilty pass"));
        const ProbeMap& probes = m_worker.toolchain.probes();
        m_isolated.scene = traceScene(m_isolated.guilty, failure, m_worker);
        const ProbeStack& stack = m_isolated.scene.tellingStack();
        // The traced run of a flaky failure may have passed.
        if (stack.empty() && failure.flaky)
            return;
        failure.stack = placesOf(stack, probes);
        // Where no single edit is to blame there is no stack, though a transform did the harm.
        const bool blamesEdits =
            failure.kind == FailureKind::InvalidIr || failure.kind == FailureKind::WrongCode;
        if (probes.withoutInfrastructure(blamesEdits && stack.empty() ? m_isolated.scene.probes : stack)
                .empty())
            m_snapshot.notes += Message::tr(
                "No transform or analysis with probes was running at the failure. It may lie in code that is "
                "not ranked, such as a target, code generation or the pass manager.");
    }

    void recordReproducer() {
        Experiment shown = m_isolated.guilty.experiment;
        shown.job.input = withoutUseOrder(shown.job.input);
        Observation observation = observe(shown, m_worker);
        if (observation.verdictAgainst(*m_snapshot.failure) != RunVerdict::SameFailure) {
            shown = m_isolated.guilty.experiment;
            observation.run = shown.run(m_worker);
        }
        m_snapshot.compilation = m_isolated.original.experiment.job;
        m_snapshot.reproducer = shown.job;
        if (m_isolated.guilty.invocation != protocol::none)
            m_snapshot.guiltyInvocation = m_isolated.guilty.invocation;
        if (m_snapshot.failure->kind == FailureKind::WrongCode)
            m_snapshot.wrongOutput = observation.run.output;
    }

    void search() {
        constexpr int millisecondsBetweenSnapshots = 200;
        if (m_earlier && !isSameFailure(*m_snapshot.failure, *m_earlier->failure))
            throw NoLongerFails(
                Message::tr("It now fails in another way: %1").arg(describe(m_snapshot.failure->signature)));
        announce(Message::tr("Searching for runs that pass"));
        m_search.emplace(m_request, m_isolated, m_tool->vary(m_request, m_isolated, m_worker), m_worker,
                         m_earlier);
        QDeadlineTimer due(0);
        while (m_search->advance()) {
            if (!m_observer || !due.hasExpired())
                continue;
            takeResults(Explainer::Detail::Brief);
            announce(m_snapshot.message);
            due.setRemainingTime(millisecondsBetweenSnapshots);
        }
    }

    void takeResults(Explainer::Detail detail) {
        m_snapshot.totals = m_search->totals();
        m_snapshot.log = m_search->log();
        m_snapshot.sequences = m_search->sequenceProgress();
        m_snapshot.ranking = m_search->ranking(detail);
    }

    void finish() {
        if (m_search) {
            takeResults(Explainer::Detail::Full);
            m_snapshot.failingVariants =
                std::make_shared<const std::vector<FailingVariant>>(m_search->failingVariants());
        }
        if (m_snapshot.ranking)
            m_snapshot.excerpts = sourceExcerpts(*m_snapshot.ranking, [&](const QString& path) {
                return m_worker.toolchain.sourceText(path);
            });
        conclude(m_snapshot, m_request.method, m_isolated.original.dismissal);
    }

    const Request& m_request;
    const SnapshotObserver& m_observer;
    const Snapshot* m_earlier;
    Worker& m_worker;
    Attempt m_attempt;
    const InstrumentedTool* m_tool = nullptr;
    IsolatedFailure m_isolated;
    std::optional<WitnessSearch> m_search;
    Snapshot m_snapshot;
};

} // namespace

Findings investigateKeepingEvidence(const Request& request, const Toolchain& toolchain,
                                    const std::stop_token& stop, const SnapshotObserver& observer) {
    Worker worker(toolchain, stop);
    return Investigation(request, worker, observer).run();
}

Snapshot investigate(const Request& request, const Toolchain& toolchain, const std::stop_token& stop,
                     const SnapshotObserver& observer) {
    return investigateKeepingEvidence(request, toolchain, stop, observer).snapshot;
}

Snapshot investigate(const Request& request, Worker& worker) {
    return Investigation(request, worker, {}).run().snapshot;
}

Snapshot continueInvestigation(const Snapshot& earlier, const Request& request, const Toolchain& toolchain,
                               const std::stop_token& stop, const SnapshotObserver& observer) {
    Worker worker(toolchain, stop);
    return Investigation(request, worker, observer, &earlier).run().snapshot;
}

} // namespace culprit
