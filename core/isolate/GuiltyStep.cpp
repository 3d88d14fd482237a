#include "core/isolate/GuiltyStep.h"

#include "core/isolate/Narrowing.h"
#include "core/oracle/DefinednessOracle.h"
#include "core/oracle/RefineOracle.h"

namespace culprit {
namespace {

using Kind = protocol::Checkpoints::Kind;

/// Compares with the IR of some moment in the run, and not with its input.
class OracleSince : public Oracle {
public:
    OracleSince(QByteArray baseline, std::shared_ptr<const Oracle> oracle)
        : m_baseline(std::move(baseline)), m_oracle(std::move(oracle)) {}

    [[nodiscard]] OracleKind kind() const override { return m_oracle->kind(); }
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrHelper& helper,
                                  const std::stop_token& stop) const override {
        return m_oracle->judge({m_baseline, comparison.after, comparison.hint, comparison.quick}, helper,
                               stop);
    }

private:
    QByteArray m_baseline;
    std::shared_ptr<const Oracle> m_oracle;
};

class StepSearch {
public:
    StepSearch(const Experiment& experiment, const RunResult& run, Worker& worker)
        : m_experiment(experiment), m_run(run), m_worker(worker),
          m_isRefinement(experiment.oracle->kind() == OracleKind::Refine) {}

    std::optional<GuiltyStep> run() {
        const std::optional<PassStep> turn = firstWrongStep(m_experiment, {0, m_run.invocations});
        if (!turn)
            return std::nullopt;
        // Bisecting takes IR that cannot be judged for right.
        const bool isTurn =
            m_isRefinement || m_experiment.judge(turn->before.ir, m_worker).verdict == Correctness::Correct;
        const auto refinement = std::make_shared<const RefineOracle>();
        if (isTurn)
            if (auto guilty = prove(*turn, refinement, m_isRefinement ? m_experiment.hint : OracleHint()))
                return guilty;
        // What is undefined in the user's own run is the likeliest cause, though refinement is the better
        // judge of variants.
        if (m_experiment.oracle->kind() == OracleKind::Run)
            if (const auto cause = findEarlierCause(*turn, std::make_shared<DefinednessOracle>(), isTurn))
                return prove(cause->step, std::make_shared<RefineOracle>(cause->proof->mismatch->subject), {})
                    .value_or(*cause);
        if (!turn->before.function.isEmpty())
            if (auto cause =
                    findEarlierCause(*turn, std::make_shared<RefineOracle>('@' + turn->before.function)))
                return cause;
        if (auto cause = findEarlierCause(*turn, refinement); cause || !isTurn)
            return cause;
        return GuiltyStep{*turn};
    }

private:
    std::optional<PassStep> firstWrongStep(Experiment experiment, IndexRange range) {
        const std::uint32_t invocation = narrowWrongCode(experiment, Kind::Invocation, range, m_worker).first;
        experiment.controls.checkpoints = {Kind::Invocation, invocation, 1, 2};
        const std::vector<Checkpoint> seen = experiment.run(m_worker).checkpoints;
        const bool isLast = invocation + 1 == m_run.invocations;
        if (seen.size() != (isLast ? 1 : 2))
            return std::nullopt;
        return PassStep{seen.front(), isLast ? m_run.output : seen.back().ir};
    }

    std::optional<GuiltyStep> prove(const PassStep& step, std::shared_ptr<const Oracle> prover,
                                    const OracleHint& hint) {
        const Judgement proof =
            prover->judge({step.before.ir, step.after, hint}, m_worker.helper, m_worker.stop);
        if (proof.verdict != Correctness::Wrong)
            return std::nullopt;
        if (prover->kind() == OracleKind::Refine)
            prover = std::make_shared<RefineOracle>(proof.mismatch->subject);
        return GuiltyStep{step, proof, prover};
    }

    /// The pass may run again and repeat its mistake, so it is left out on that function from there on.
    Experiment without(const PassStep& step) {
        Experiment experiment = m_experiment;
        experiment.scopePass = step.before.pass;
        experiment.scopeFunction = step.before.function;
        experiment.controls.skipsFrom = step.before.index;
        return experiment;
    }

    bool causesSymptom(const GuiltyStep& suspect) {
        const PassStep& step = suspect.step;
        const Judgement& proof = *suspect.proof;
        const Experiment experiment = without(step);
        const Observation observation = observe(experiment, m_worker);
        if (observation.judgement.verdict != Correctness::Wrong)
            return observation.judgement.verdict == Correctness::Correct;
        // Another pass may then make the same mistake in its place. That counts only if the same input shows
        // it, in the function where the symptom begins.
        const RunResult& run = observation.run;
        const QString& subject = proof.mismatch->subject;
        const auto turn =
            StepSearch(experiment, run, m_worker).firstWrongStep(experiment, {0, run.invocations});
        if (!turn || '@' + turn->before.function != subject)
            return false;
        const Judgement again = suspect.prover->judge(
            {step.before.ir, turn->after, proof.hint, /*quick=*/true}, m_worker.helper, m_worker.stop);
        return again.verdict == Correctness::Wrong && again.mismatch->inputs == proof.mismatch->inputs;
    }

    /// An illegal step may only add poison or a false attribute, which a later step then uses as it may.
    std::optional<GuiltyStep> findEarlierCause(const PassStep& turn,
                                               const std::shared_ptr<const Oracle>& prover,
                                               bool includesTurn = false) {
        constexpr int mostSuspects = 4;
        Experiment search = m_experiment;
        QByteArray baseline = m_experiment.job.input;
        IndexRange range{0, turn.before.index + 1};
        for (int suspects = 0; suspects < mostSuspects && range.first < turn.before.index + includesTurn;
             ++suspects) {
            search.oracle = std::make_shared<OracleSince>(baseline, prover);
            search.hint = {};
            search.quick = false;
            // What is undefined may be folded to something harmless-looking by the very step at which it
            // shows.
            Judgement sofar = search.judge(turn.after, m_worker);
            if (sofar.verdict != Correctness::Wrong)
                sofar = search.judge(turn.before.ir, m_worker);
            search.hint = sofar.hint;
            const auto step =
                sofar.verdict == Correctness::Wrong ? firstWrongStep(search, range) : std::nullopt;
            if (!step)
                break;
            if (step->before.index == turn.before.index)
                return includesTurn ? prove(turn, prover, search.hint) : std::nullopt;
            if (auto suspect = prove(*step, prover, search.hint); suspect && causesSymptom(*suspect))
                return suspect;
            baseline = step->after;
            range.first = step->before.index + 1;
        }
        return std::nullopt;
    }

    const Experiment& m_experiment;
    const RunResult& m_run;
    Worker& m_worker;
    bool m_isRefinement;
};

} // namespace

std::optional<GuiltyStep> findGuiltyStep(const Experiment& experiment, const RunResult& run, Worker& worker) {
    return run.invocations == 0 ? std::nullopt : StepSearch(experiment, run, worker).run();
}

} // namespace culprit
