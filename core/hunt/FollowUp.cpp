#include "core/hunt/FollowUp.h"

#include "core/hunt/Filters.h"
#include "core/investigation/Investigation.h"
#include "core/reduce/Extraction.h"
#include "core/reduce/Reduction.h"
#include "core/support/Error.h"
#include "core/tools/Reproduce.h"

#include <ranges>

namespace culprit {
namespace {

class FollowUpSteps {
public:
    FollowUpSteps(const RawFailure& raw, const Ledger& ledger, Worker& worker)
        : m_raw(raw), m_ledger(ledger), m_worker(worker), m_result{.keys = {raw.key}} {}

    FollowUp run() {
        if (!isDuplicate() && reduceFailure() && vet())
            localize();
        return m_result;
    }

private:
    [[nodiscard]] bool isDuplicate() const {
        return std::ranges::any_of(m_result.keys, [&](const QString& key) { return m_ledger.knows(key); });
    }

    bool reject(const Message& reason) {
        m_result.rejection = reason;
        return false;
    }

    Request requestFor(const QByteArray& ir, const QStringList& arguments) {
        const QString path = m_scratch.filePath("input.ll");
        writeFile(path, ir);
        return {.inputPath = path, .arguments = arguments, .jobs = 1};
    }

    bool reduceFailure() {
        Request request = requestFor(m_raw.job.input, m_raw.job.arguments);
        // A program that must keep its very output hardly shrinks.
        request.oracle = m_raw.oracle == OracleKind::Run ? OracleKind::Auto : m_raw.oracle;
        request.reduce = true;
        const auto compilations = loadCompilations(request, m_worker);
        // Reproducing would check the program's healthy functions thoroughly, which takes long.
        const std::optional<Attempt> part =
            m_raw.oracle == OracleKind::Refine
                ? reproduceByExtraction(request, compilations.front(), m_worker)
                : std::nullopt;
        const Attempt attempt = part ? *part : reproduceFirst(request, compilations, m_worker);
        if (!attempt.failure())
            return reject(Message::tr("it does not reproduce"));
        if (attempt.failure()->unconfirmed)
            return reject(Message::tr("no step is shown to be illegal"));
        if (attempt.failure()->flaky)
            return reject(Message::tr("it does not fail on every run"));
        // Counted in runs and not in time, so that a seed fixes the result.
        const int lastRun = m_worker.runner.runCount() + (isExhaustion(attempt.failure()->kind) ? 100 : 1500);
        const auto endIfLong = [&](qsizetype) {
            if (m_worker.runner.runCount() > lastRun)
                throw Stopped();
        };
        m_reduced =
            reduce(request, attempt, m_worker, {.keepDefined = true, .onProgress = endIfLong}).reproduction;
        // A stopped reduction or investigation returns what it has, which is no finding yet.
        throwIfStopped(m_worker.stop);
        m_reduced.observation = observe(m_reduced.experiment, m_worker);
        return m_reduced.observation.failure || reject(Message::tr("it does not reproduce"));
    }

    bool vet() {
        HuntFinding& finding = m_result.finding;
        const Failure& failure = *m_reduced.observation.failure;
        finding.cause = causeOf(m_reduced, m_worker);
        m_result.keys << finding.cause;
        if (failure.kind == FailureKind::WrongCode)
            compareWithKnownWrongCode();

        if (isDuplicate())
            return false;
        Worker fresh(m_worker.toolchain, m_worker.stop);
        if (observe(m_reduced.experiment, fresh).verdictAgainst(failure) != RunVerdict::SameFailure)
            return reject(Message::tr("it does not fail in a new process"));
        finding.failsInRelease = failsInRelease(m_reduced, m_worker);
        const Job& job = m_reduced.experiment.job;
        const auto objection =
            objectionTo(m_reduced.observation, *factsOf(job.input, m_worker.helper), job.arguments,
                        finding.failsInRelease || m_worker.toolchain.spec().isOwn());
        return !objection || reject(*objection);
    }

    /// A wrong analysis misleads several passes, each into an edit of its own. The same few lines show them
    /// all.
    void compareWithKnownWrongCode() {
        QSet<QStringList> tried{m_reduced.experiment.job.arguments};
        for (const HuntFinding& known : m_ledger.findings()) {
            if (known.kind != FailureKind::WrongCode || tried.contains(known.arguments) || isDuplicate())
                continue;
            tried << known.arguments;
            Reproduction other{m_reduced.experiment};
            other.experiment.job.arguments = known.arguments;
            other.experiment.quick = true;
            other.observation = observe(other.experiment, m_worker);
            if (other.observation.judgement.verdict == Correctness::Wrong)
                if (const QString site = causeOf(other, m_worker); m_ledger.knows(site))
                    m_result.keys << site;
        }
    }

    void localize() {
        const FailureKind kind = m_reduced.observation.failure->kind;
        m_result.reproducer = m_reduced.experiment.job.input;
        m_result.request = requestFor(m_result.reproducer, m_reduced.experiment.job.arguments);
        // Enough for a first ranking. The saved search can be continued.
        m_result.request.evaluations = isExhaustion(kind) ? 20 : 80;
        const Snapshot& result = m_result.investigation = investigate(m_result.request, m_worker);
        throwIfStopped(m_worker.stop);
        if (!result.failure || result.failure->flaky ||
            (result.failure->kind != kind && !(isExhaustion(kind) && isExhaustion(result.failure->kind)))) {
            reject(Message::tr("it does not reproduce"));
            return;
        }
        HuntFinding& finding = m_result.finding;
        finding.kind = result.failure->kind;
        finding.signature = result.failure->signature;
        finding.pass = result.failure->pass;
        finding.arguments = m_result.request.arguments;
        finding.origin = m_raw.origin;
        if (!result.ranking)
            return;
        constexpr int listed = 3;
        for (const Suspect& suspect : result.ranking->functions | std::views::take(listed))
            finding.suspects.push_back({suspect.path, suspect.function, suspect.line});
    }

    const RawFailure& m_raw;
    const Ledger& m_ledger;
    Worker& m_worker;
    ScratchFolder m_scratch;
    Reproduction m_reduced;
    FollowUp m_result;
};

} // namespace

FollowUp followUp(const RawFailure& raw, const Ledger& ledger, Worker& worker) try {
    return FollowUpSteps(raw, ledger, worker).run();
} catch (const InputError& error) {
    return {.rejection = error.message()};
}

} // namespace culprit
