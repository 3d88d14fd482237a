#include "core/reduce/Reduction.h"

#include "core/isolate/Scene.h"
#include "core/oracle/IrCache.h"
#include "core/reduce/Extraction.h"
#include "core/support/Error.h"
#include "core/toolchain/WorkerPool.h"

namespace culprit {
namespace {

/// The dimensions that come before the IR helper's own kinds of change.
enum Kind { Steps = -2, Options = -1 };

struct Shrunk {
    Experiment experiment;
    Sequence sequence;
    /// How many changes of the kind there were to choose from.
    qsizetype choices = 0;
    QByteArray digest;
    bool fails = false;
};

bool isRun(const Experiment& experiment) {
    return experiment.oracle && experiment.oracle->kind() == OracleKind::Run;
}

class Reducer {
public:
    Reducer(const Request& request, const Attempt& attempt, Worker& worker, const ReductionOptions& options)
        : m_original(attempt.reproduction), m_failure(*attempt.failure()), m_options(options),
          m_mustRun(request.oracle == OracleKind::Run), m_worker(worker), m_pool(worker, request.jobs),
          m_best{attempt.reproduction.experiment, attempt.compilation.sequence} {}

    [[nodiscard]] const Shrunk& best() const { return m_best; }

    void run() {
        m_best.experiment.quick = true;
        isolatePass();
        const QJsonObject reprinted = shrinkIr(0, 0, 0, m_worker);
        Shrunk plain = m_best;
        plain.experiment.program = reprinted["ir"].toString().toUtf8();
        m_keepUseOrder = !fails(plain, m_worker);
        if (!m_keepUseOrder)
            m_best = plain;

        // Every kind is tried in large pieces before any is tried in small ones.
        constexpr qsizetype refinement = 4;
        bool unfinished = true;
        for (qsizetype pieces = 1; unfinished && !isSmallEnough();
             pieces = std::min(pieces * refinement, qsizetype{INT_MAX})) {
            unfinished = false;
            for (int kind = Steps; kind < reprinted["kinds"].toInt(); ++kind)
                unfinished |= sweep(kind, pieces);
        }
    }

private:
    /// Starts from the guilty pass alone if that fails, which it does not if it needs a stale analysis.
    void isolatePass() {
        const GuiltyPass guilty = findGuiltyPass(m_original, m_best.sequence, m_worker);
        if (m_failure.kind == FailureKind::WrongCode)
            m_rewrite = traceScene(guilty, m_failure, m_worker).rewrite;
        m_best.experiment.coverage = !m_rewrite.empty();
        Shrunk alone = m_best;
        if (guilty.step && guilty.experiment.passes != m_best.experiment.passes) {
            alone.sequence = {m_best.sequence[*guilty.step]};
            alone.experiment.passes = guilty.experiment.passes;
            alone.experiment.program = guilty.experiment.program;
        }
        if (guilty.experiment.oracle != m_best.experiment.oracle && !m_mustRun)
            continueWithProof(guilty, alone);
        else if (fails(alone, m_worker))
            m_best = alone;
    }

    /// Once the counterexample is known to be about the user's bug, it stands in for the program's output.
    void continueWithProof(const GuiltyPass& guilty, const Shrunk& alone) {
        m_best = alone;
        m_best.experiment.oracle = guilty.experiment.oracle;
        m_best.experiment.hint = guilty.experiment.hint;
        m_symptom = guilty.proof;
        for (const QByteArray& ir :
             extractsOf(m_best.experiment.program, functionNamedBy(*guilty.proof), m_worker.helper)) {
            Shrunk part = m_best;
            part.experiment.program = ir;
            if (fails(part, m_worker)) {
                m_best = part;
                return;
            }
        }
    }

    [[nodiscard]] bool isSmallEnough() const {
        // A program that must keep its output may never get small, and each trial compiles and runs it.
        constexpr qsizetype affordableRuns = 150;
        const bool isCostly =
            m_options.enoughLines > 0 && isRun(m_best.experiment) && m_seen.size() > affordableRuns;
        return isCostly || m_best.experiment.program.count('\n') <= m_options.enoughLines;
    }

    /// Tries each piece once, last first, so that the earlier ones keep their numbers. The workers run ahead,
    /// and what they tried past the first success is forgotten. True if a finer sweep could still succeed.
    bool sweep(int kind, qsizetype pieces) {
        qsizetype end = change(kind, 0, 0, m_worker).choices;
        const qsizetype size = (end + pieces - 1) / pieces;
        bool shrunk = false;
        while (end > 0 && !isSmallEnough()) {
            std::vector<Shrunk> trials(std::min(m_pool.size(), (end + size - 1) / size));
            m_pool.forEach(trials.size(), [&](std::size_t index, Worker& worker) {
                const qsizetype last = end - static_cast<qsizetype>(index) * size;
                Shrunk& trial = trials[index] =
                    change(kind, std::max<qsizetype>(0, last - size), last, worker);
                trial.fails = !m_seen.contains(trial.digest) && fails(trial, worker);
            });
            for (Shrunk& trial : trials) {
                end -= size;
                m_seen << trial.digest;
                if (!trial.fails)
                    continue;
                m_best = std::move(trial);
                shrunk = true;
                if (m_options.onProgress)
                    m_options.onProgress(m_best.experiment.program.count('\n'));
                break;
            }
        }
        return shrunk || size > 1;
    }

    QJsonObject shrinkIr(int kind, qsizetype first, qsizetype end, Worker& worker) const {
        return worker.helper.call(
            "shrink", {{"ir", QString::fromUtf8(m_best.experiment.program)},
                       {"kind", kind},
                       {"first", first},
                       {"end", end},
                       {"keepDefined", m_options.keepDefined || m_failure.kind == FailureKind::WrongCode},
                       {"keepUseOrder", m_keepUseOrder}});
    }

    Shrunk change(int kind, qsizetype first, qsizetype end, Worker& worker) const {
        Shrunk trial = m_best;
        Experiment& experiment = trial.experiment;
        const auto erase = [&](auto& list) {
            trial.choices = std::ssize(list);
            list.erase(list.begin() + first, list.begin() + end);
        };
        if (kind == Options) {
            erase(experiment.options);
        } else if (kind != Steps) {
            const QJsonObject reply = shrinkIr(kind, first, end, worker);
            trial.choices = reply["count"].toInteger();
            experiment.program = reply["ir"].toString().toUtf8();
        } else if (!experiment.passes.isEmpty() && trial.sequence.size() > 1) {
            erase(trial.sequence);
            experiment.passes = pipelineText(trial.sequence);
        } else {
            trial.choices = 0;
        }
        trial.digest = irDigest(experiment.program) + experiment.arguments().join('\n').toUtf8();
        return trial;
    }

    /// Wrong code has no signature, so it is the same bug if the same rewrite still runs. A program must also
    /// go on showing the very same difference, since a change can make it misbehave by itself.
    bool fails(Shrunk& trial, Worker& worker) const {
        const Experiment& best = m_best.experiment;
        if (trial.experiment.program.isEmpty())
            return false;
        if (trial.experiment.program == best.program && trial.experiment.arguments() == best.arguments())
            return trial.digest.isEmpty();
        RunResult run = trial.experiment.run(worker);
        const auto ran = [&](ProbeId probe) {
            return run.statements.contains(worker.toolchain.probes().statementOf(probe));
        };
        if (m_failure.kind == FailureKind::WrongCode ? !std::ranges::all_of(m_rewrite, ran) : run.succeeded())
            return false;
        const Observation observation = assess(trial.experiment, std::move(run), worker);
        trial.experiment.hint = observation.judgement.hint;
        return observation.verdictAgainst(m_failure) == RunVerdict::SameFailure &&
               (!isRun(trial.experiment) || observation.failure->mismatch == m_symptom);
    }

    const Reproduction& m_original;
    const Failure& m_failure;
    const ReductionOptions& m_options;
    bool m_mustRun;
    /// What a program that is run must go on showing.
    std::optional<Mismatch> m_symptom = m_failure.mismatch;
    Worker& m_worker;

    WorkerPool m_pool;
    Shrunk m_best;
    std::vector<ProbeId> m_rewrite;
    bool m_keepUseOrder = false;
    QSet<QByteArray> m_seen;
};

/// Runs the reduced attempt. Wrong code must come from the same pass, and be no less certain.
bool observeSameBug(Attempt& reduced, const Reproduction& original, Worker& worker) {
    const Failure& before = *original.observation.failure;
    Reproduction result{reduced.reproduction.experiment};
    result.observation = observe(result.experiment, worker);
    std::optional<Failure>& failure = result.observation.failure;
    if (!failure)
        return before.flaky;
    failure->flaky = before.flaky;
    if (original.guilty && failure->kind == FailureKind::WrongCode) {
        confirmWrongCode(result, reduced.compilation.sequence, worker);
        if (result.guilty->experiment.scopePass != original.guilty->experiment.scopePass ||
            (failure->unconfirmed && !before.unconfirmed))
            return false;
        if (before.proof) {
            failure->proof = result.guilty->proof;
            failure->mismatch = before.mismatch;
        }
    }
    reduced.reproduction = std::move(result);
    return true;
}

} // namespace

Attempt reduce(const Request& request, const Attempt& attempt, Worker& worker,
               const ReductionOptions& options) {
    Reducer reducer(request, attempt, worker, options);
    Attempt result = attempt;
    const auto takeBest = [&] {
        result.reproduction.experiment = reducer.best().experiment;
        result.reproduction.experiment.coverage = true;
        result.reproduction.experiment.quick = false;
        result.reproduction.guilty.reset();
        result.compilation.program = reducer.best().experiment.program;
        result.compilation.sequence = reducer.best().sequence;
    };
    try {
        reducer.run();
        takeBest();
        if (!observeSameBug(result, attempt.reproduction, worker)) {
            result = attempt;
            result.compilation.notes += "The input was not reduced, since the smaller one shows another bug.";
            return result;
        }
    } catch (const Stopped&) {
        takeBest();
        result.compilation.notes += "The reduction was stopped early.";
    }
    const Experiment& experiment = result.reproduction.experiment;
    result.compilation.notes += QString("Reduced the lines from %1 to %2, and the passes from %3 to %4.")
                                    .arg(attempt.compilation.program.count('\n'))
                                    .arg(experiment.program.count('\n'))
                                    .arg(attempt.compilation.sequence.size())
                                    .arg(result.compilation.sequence.size());
    return result;
}

} // namespace culprit
