#include "core/hunt/Hunt.h"

#include "core/autosave/InvestigateAndSave.h"
#include "core/hunt/CtosStrategy.h"
#include "core/hunt/Examiner.h"
#include "core/hunt/FollowUp.h"
#include "core/hunt/GuidedStrategy.h"
#include "core/hunt/HuntFolder.h"
#include "core/hunt/HuntJson.h"
#include "core/hunt/RandomStrategy.h"
#include "core/store/Store.h"
#include "core/support/Error.h"
#include "core/support/Json.h"
#include "core/toolchain/WorkerPool.h"

#include <ranges>

namespace culprit {
namespace {

using namespace std::chrono_literals;

/// Fixed, so that what is tried does not depend on the number of workers.
constexpr std::size_t visitsPerBatch = 32;

/// A token that is triggered by another, or when the time is up.
class Alarm {
public:
    Alarm(const std::stop_token& stop, std::optional<double> seconds)
        : m_relay(stop, [this] { m_source.request_stop(); }) {
        if (seconds)
            m_timer = std::jthread(
                [this, wait = std::chrono::duration<double>(*seconds)](const std::stop_token& done) {
                    std::mutex mutex;
                    std::unique_lock lock(mutex);
                    std::condition_variable_any().wait_for(lock, done, wait, [] { return false; });
                    m_source.request_stop();
                });
    }

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_relay;
    std::jthread m_timer;
};

class Hunt {
public:
    Hunt(const HuntRequest& request, const Toolchain& toolchain, const std::stop_token& stop)
        : m_request(request), m_toolchain(toolchain), m_stop(stop), m_alarm(stop, request.budgetSeconds),
          m_seed(Random(Random(request.seed).next() + request.shard).next()),
          m_repertoire(toolchain.passes(), request.passes), m_pool(request, toolchain, m_repertoire),
          m_examiner(request, toolchain.probes()),
          m_store(request.storePath.isEmpty() ? Store::defaultPath() : request.storePath,
                  Store::Access::Write),
          m_folder(request, toolchain.spec().name), m_strategy(makeStrategy()),
          m_worker(toolchain, m_alarm.token()), m_workers(m_worker, request.jobs) {
        restore();
    }

    HuntSnapshot run(const HuntObserver& observer) {
        QDeadlineTimer recordDue(0);
        QDeadlineTimer queueDue(30s);
        while (!m_worker.stop.stop_requested() && (evaluationsLeft() > 0 || !m_ledger.pending().empty())) {
            if (observer)
                observer(std::make_shared<const HuntSnapshot>(snapshot()));
            runBatch();
            extendHistory();
            if (recordDue.hasExpired()) {
                saveRecord();
                recordDue.setRemainingTime(5s);
            }
            if (queueDue.hasExpired()) {
                saveQueue();
                queueDue.setRemainingTime(60s);
            }
        }
        saveRecord();
        saveQueue();
        return snapshot();
    }

private:
    [[nodiscard]] std::unique_ptr<Strategy> makeStrategy() const {
        if (m_request.method == HuntMethod::Random)
            return std::make_unique<RandomStrategy>(m_pool, m_repertoire);
        if (m_request.method == HuntMethod::Ctos)
            return std::make_unique<CtosStrategy>(m_pool, m_repertoire, m_seed, m_alarm.token());
        return std::make_unique<GuidedStrategy>(m_pool, m_repertoire, m_toolchain);
    }

    [[nodiscard]] qint64 evaluationsLeft() const {
        return m_request.evaluations ? *m_request.evaluations - m_evaluations : INT_MAX;
    }

    /// One raw failure from each program, since its others are often the same bug, which is cheaper to tell
    /// later.
    [[nodiscard]] std::vector<RawFailure> nextFailures() const {
        std::vector<RawFailure> rawFailures;
        for (const RawFailure& raw : m_ledger.pending())
            if (std::ranges::count(rawFailures, raw.origin, &RawFailure::origin) == 0)
                rawFailures.push_back(raw);
        return rawFailures;
    }

    /// Looks into the waiting raw failures and makes more visits. What is finished counts even if it is
    /// stopped.
    void runBatch() {
        const std::vector<RawFailure> rawFailures = nextFailures();
        std::vector<std::optional<FollowUp>> followed(rawFailures.size());
        std::vector<std::vector<Examined>> visits(std::min<std::size_t>(
            visitsPerBatch, (evaluationsLeft() + specimensPerVisit - 1) / specimensPerVisit));
        try {
            if (!visits.empty())
                m_strategy->prepare(m_visits, m_workers);
            m_workers.forEach(rawFailures.size() + visits.size(), [&](std::size_t task, Worker& worker) {
                if (task < rawFailures.size())
                    followed[task] = followUp(rawFailures[task], m_ledger, worker);
                else
                    visits[task - rawFailures.size()] = visit(m_visits + task - rawFailures.size(), worker);
            });
        } catch (const Stopped&) { // NOLINT(bugprone-empty-catch)
            // The results of the unfinished tasks stay empty.
        }
        for (std::size_t index = 0; index < rawFailures.size(); ++index)
            if (followed[index])
                file(rawFailures[index], *followed[index]);
        m_visits += visits.size();
        for (Examined& outcome : visits | std::views::join)
            if (evaluationsLeft() > 0)
                merge(outcome);
        constexpr std::uint64_t patience = 8 * visitsPerBatch;
        m_barrenVisits += m_evaluations == 0 ? visits.size() : 0;
        if (m_barrenVisits >= patience || m_pool.isUseless())
            throw InputError(Message::lines(
                Messages{Message::tr("None of the programs can be used. They must be valid for this LLVM, "
                                     "define a function, and not be tests that are meant to fail.")} +
                m_pool.notes()));
    }

    std::vector<Examined> visit(std::uint64_t number, Worker& worker) const {
        Random random(m_seed + number);
        return m_examiner.examine(m_strategy->propose(number, random, worker), random, worker);
    }

    void merge(Examined& outcome) {
        ++m_evaluations;
        m_failures += outcome.lesson.failed ? 1 : 0;
        m_examiner.cover(outcome.lesson.newProbes);
        outcome.lesson.isNewFailure = outcome.raw && m_ledger.admit(*outcome.raw);
        m_strategy->learn(outcome.specimen, outcome.lesson);
    }

    void file(const RawFailure& raw, FollowUp& followed) {
        if (!followed.rejection.isEmpty())
            return m_ledger.reject(raw, followed.rejection);
        if (m_ledger.fileAsDuplicate(raw, followed.keys))
            return;
        HuntFinding& finding = followed.finding;
        finding.input = m_folder.saveReproducer(m_ledger.findings().size() + 1, followed.reproducer);
        finding.seconds = totals().seconds;
        followed.request.inputPath = finding.input;
        followed.request.jobs.reset();
        const QString cause = causeInStore(finding);
        finding.alreadyStored = m_store.find(cause).has_value();
        finding.id =
            m_store.addUnlessKnown(gather(followed.request, followed.investigation, m_toolchain), cause);
        m_ledger.add(raw, followed.keys, finding);
        saveRecord();
    }

    [[nodiscard]] QString causeInStore(const HuntFinding& finding) const {
        return m_toolchain.spec().name + ": " + finding.cause;
    }

    [[nodiscard]] HuntTotals totals() const {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_start;
        return {.seconds = m_earlier.seconds + elapsed.count(),
                .evaluations = m_earlier.evaluations + m_evaluations,
                .coverage = static_cast<int>(m_examiner.covered().count()),
                .findings = static_cast<int>(m_ledger.findings().size()),
                .failures = m_earlier.failures + m_failures,
                .rejected = m_ledger.rejectedCount(),
                .pending = static_cast<int>(m_ledger.pending().size())};
    }

    void extendHistory() {
        constexpr std::size_t mostPoints = 200;
        m_history.push_back(totals());
        if (m_history.size() <= mostPoints)
            return;
        // The point whose neighbours are nearest in time tells least.
        const auto inner = std::views::iota(std::size_t{1}, m_history.size() - 1);
        m_history.erase(m_history.begin() + std::ranges::min(inner, {}, [&](std::size_t index) {
                            return m_history[index + 1].seconds - m_history[index - 1].seconds;
                        }));
    }

    [[nodiscard]] HuntSnapshot snapshot() const {
        return {.folder = m_folder.path(),
                .stopped = m_stop.stop_requested(),
                .notes = m_pool.notes(),
                .totals = totals(),
                .probes = static_cast<int>(m_examiner.wanted().count()),
                .history = m_history,
                .findings = m_ledger.findings()};
    }

    void saveRecord() const {
        QJsonObject record = m_ledger.save();
        record["visits"] = static_cast<qint64>(m_visits);
        record["totals"] = toJson(totals());
        record["history"] = arrayOf(m_history, [](const HuntTotals& point) { return toJson(point); });
        m_folder.saveRecord(record);
    }

    void saveQueue() const {
        m_folder.saveQueue({{"build", m_toolchain.buildKey()},
                            {"coverage", QString(m_examiner.covered().bytes().toByteArray().toBase64())},
                            {"strategy", m_strategy->save()}});
    }

    void restore() {
        const QJsonObject& record = m_folder.savedRecord();
        m_ledger = Ledger(record);
        // The store may be another one now, or have lost an entry.
        m_ledger.renumber([&](const HuntFinding& finding) { return m_store.find(causeInStore(finding)); });
        m_visits = record["visits"].toInteger();
        m_earlier = huntTotalsFromJson(record["totals"]);
        m_history = vectorOf(record["history"], huntTotalsFromJson);
        const QJsonObject queue = m_folder.savedQueue();
        m_strategy->restore(queue["strategy"]);
        // Another build numbers its probes differently.
        if (queue["build"] != m_toolchain.buildKey())
            return;
        std::vector<ProbeId> probes;
        BitSet(m_toolchain.probes().probeCount(),
               QByteArray::fromBase64(queue["coverage"].toString().toLatin1()))
            .forEach([&](std::size_t probe) { probes.push_back(static_cast<ProbeId>(probe)); });
        m_examiner.cover(probes);
    }

    const HuntRequest& m_request;
    const Toolchain& m_toolchain;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Alarm m_alarm;
    std::uint64_t m_seed;
    Repertoire m_repertoire;
    ProgramPool m_pool;
    Examiner m_examiner;
    Store m_store;
    HuntFolder m_folder;
    std::unique_ptr<Strategy> m_strategy;
    Worker m_worker;
    WorkerPool m_workers;

    Ledger m_ledger;
    std::vector<HuntTotals> m_history;
    std::uint64_t m_visits = 0;
    /// What was done before the hunt was resumed, and what since.
    HuntTotals m_earlier;
    qint64 m_evaluations = 0;
    qint64 m_failures = 0;
    std::uint64_t m_barrenVisits = 0;
};

} // namespace

HuntSnapshot hunt(const HuntRequest& request, const Toolchain& toolchain, const std::stop_token& stop,
                  const HuntObserver& observer) {
    return Hunt(request, toolchain, stop).run(observer);
}

} // namespace culprit
