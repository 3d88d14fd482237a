#include "core/reduce/Reduction.h"

#include "core/ir/Edits.h"
#include "core/ir/IrCache.h"
#include "core/isolate/Scene.h"
#include "core/oracle/OptJob.h"
#include "core/reduce/Extraction.h"
#include "core/support/Error.h"
#include "core/toolchain/WorkerPool.h"

namespace culprit {
namespace {

/// The dimensions that come before the IR helper's own kinds of change.
enum Kind { Steps = -2, Options = -1 };

struct Reduced {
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

    [[nodiscard]] const Reduced& best() const { return m_best; }

    void run() {
        m_best.experiment.quick = true;
        isolatePass();
        const ShrunkIr reprinted = shrink(0, 0, 0, m_worker);
        Reduced plain = m_best;
        plain.experiment.job.input = reprinted.ir;
        m_keepUseOrder = !fails(plain, m_worker);
        if (!m_keepUseOrder)
            m_best = plain;

        // Every kind is tried in large pieces before any is tried in small ones.
        constexpr qsizetype refinement = 4;
        bool unfinished = true;
        for (qsizetype pieces = 1; unfinished && !isSmallEnough();
             pieces = std::min(pieces * refinement, qsizetype{INT_MAX})) {
            unfinished = false;
            for (int kind = Steps; kind < reprinted.kinds; ++kind)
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
        Reduced alone = m_best;
        if (guilty.step && passesOf(guilty.experiment.job) != passesOf(m_best.experiment.job)) {
            alone.sequence = {m_best.sequence[*guilty.step]};
            setPasses(alone.experiment.job, passesOf(guilty.experiment.job));
            alone.experiment.job.input = guilty.experiment.job.input;
        }
        if (guilty.experiment.oracle != m_best.experiment.oracle && !m_mustRun)
            continueWithProof(guilty, alone);
        else if (fails(alone, m_worker))
            m_best = alone;
    }

    /// Once the counterexample is known to be about the user's bug, it stands in for the program's output.
    void continueWithProof(const GuiltyPass& guilty, const Reduced& alone) {
        m_best = alone;
        m_best.experiment.oracle = guilty.experiment.oracle;
        m_best.experiment.hint = guilty.experiment.hint;
        m_symptom = guilty.proof;
        for (const QByteArray& ir :
             extractsOf(m_best.experiment.job.input, functionNamedBy(*guilty.proof), m_worker.helper)) {
            Reduced part = m_best;
            part.experiment.job.input = ir;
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
        return isCostly || m_best.experiment.job.input.count('\n') <= m_options.enoughLines;
    }

    /// Tries each piece once, last first, so that the earlier ones keep their numbers. The workers run ahead,
    /// and what they tried past the first success is forgotten. True if a finer sweep could still succeed.
    bool sweep(int kind, qsizetype pieces) {
        qsizetype end = change(kind, 0, 0, m_worker).choices;
        const qsizetype size = (end + pieces - 1) / pieces;
        bool shrunk = false;
        while (end > 0 && !isSmallEnough()) {
            std::vector<Reduced> trials(std::min(m_pool.size(), (end + size - 1) / size));
            m_pool.forEach(trials.size(), [&](std::size_t index, Worker& worker) {
                const qsizetype last = end - static_cast<qsizetype>(index) * size;
                Reduced& trial = trials[index] =
                    change(kind, std::max<qsizetype>(0, last - size), last, worker);
                trial.fails = !m_seen.contains(trial.digest) && fails(trial, worker);
            });
            for (Reduced& trial : trials) {
                end -= size;
                m_seen << trial.digest;
                if (!trial.fails)
                    continue;
                m_best = std::move(trial);
                shrunk = true;
                if (m_options.onProgress)
                    m_options.onProgress(m_best.experiment.job.input.count('\n'));
                break;
            }
        }
        return shrunk || size > 1;
    }

    ShrunkIr shrink(int kind, qsizetype first, qsizetype end, Worker& worker) const try {
        const bool keepDefined = m_options.keepDefined || m_failure.kind == FailureKind::WrongCode;
        return shrinkIr(m_best.experiment.job.input, {kind, first, end, keepDefined, m_keepUseOrder},
                        worker.helper);
    } catch (const HelperError&) {
        // The helper's own LLVM has bugs too. A change that meets one is just not made.
        return {};
    }

    Reduced change(int kind, qsizetype first, qsizetype end, Worker& worker) const {
        Reduced trial = m_best;
        Experiment& experiment = trial.experiment;
        const auto erase = [&](auto& list) {
            trial.choices = std::ssize(list);
            list.erase(list.begin() + first, list.begin() + end);
        };
        if (kind == Options) {
            QStringList options = optionsOf(experiment.job);
            erase(options);
            experiment.job = optJob(experiment.job.input, passesOf(experiment.job), options);
        } else if (kind != Steps) {
            const ShrunkIr smaller = shrink(kind, first, end, worker);
            trial.choices = smaller.choices;
            experiment.job.input = smaller.ir;
        } else if (!passesOf(experiment.job).isEmpty() && trial.sequence.size() > 1) {
            erase(trial.sequence);
            setPasses(experiment.job, pipelineText(trial.sequence));
        } else {
            trial.choices = 0;
        }
        trial.digest = irDigest(experiment.job.input) + experiment.job.arguments.join('\n').toUtf8();
        return trial;
    }

    /// Wrong code has no signature, so it is the same bug if the same rewrite still runs. A program must also
    /// go on showing the very same difference, since a change can make it misbehave by itself.
    bool fails(Reduced& trial, Worker& worker) const {
        const Experiment& best = m_best.experiment;
        if (trial.experiment.job.input.isEmpty())
            return false;
        if (trial.experiment.job == best.job)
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
    Reduced m_best;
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
        result.compilation.program = reducer.best().experiment.job.input;
        result.compilation.sequence = reducer.best().sequence;
    };
    try {
        reducer.run();
        takeBest();
        if (!observeSameBug(result, attempt.reproduction, worker)) {
            result = attempt;
            result.compilation.notes +=
                Message::tr("The input was not reduced, since the smaller one shows another bug.");
            return result;
        }
    } catch (const Stopped&) {
        takeBest();
        result.compilation.notes += Message::tr("The reduction was stopped early.");
    }
    const Experiment& experiment = result.reproduction.experiment;
    result.compilation.notes +=
        Message::tr("Reduced the lines from %1 to %2, and the passes from %3 to %4.")
            .arg(attempt.compilation.program.count('\n'), experiment.job.input.count('\n'),
                 attempt.compilation.sequence.size(), result.compilation.sequence.size());
    return result;
}

} // namespace culprit
