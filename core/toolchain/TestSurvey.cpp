#include "core/toolchain/TestSurvey.h"

#include "core/support/Files.h"
#include "core/toolchain/LitTests.h"

#include <QThread>

#include <future>
#include <map>

namespace culprit {
namespace {

/// Larger tests would double the time, and did not improve the ranking.
constexpr qint64 largestTest = 8000;

std::vector<ProbeId> probesOf(const QString& path, Runner& runner) {
    const QByteArray test = readFile(path);
    QStringList arguments = litRuns(QString::fromUtf8(test)).value(0);
    if (arguments.isEmpty())
        return {};
    if (arguments.filter("-disable-output").isEmpty())
        arguments += "-disable-output";
    RunResult run = runner.run(
        {.program = test,
         .arguments = arguments,
         .controls = {
             .stepLimit = 10'000'000, .cpuMilliseconds = 20'000, .memoryMebibytes = 2048, .isolated = true}});
    return run.succeeded() ? std::move(run.scopeProbes) : std::vector<ProbeId>();
}

/// A template's instances have probes of their own, but a test of one tests the source of all.
void poolInstances(std::vector<ProbeMap::TestCount>& counts, const ProbeMap& probes) {
    // A probe's statement, and how many of the instance's probes on that line came before it.
    std::vector<std::pair<std::uint32_t, int>> places;
    std::map<std::uint32_t, int> earlier;
    std::map<std::pair<std::uint32_t, int>, ProbeMap::TestCount> pooled;
    for (ProbeId probe = 0; probe < counts.size(); ++probe) {
        if (probes.kindOf(probe) == probes::SiteKind::Entry)
            earlier.clear();
        const std::uint32_t statement = probes.statementOf(probe);
        pooled[places.emplace_back(statement, earlier[statement]++)] += counts[probe];
    }
    std::ranges::transform(places, counts.begin(), [&](const auto& place) { return pooled[place]; });
}

} // namespace

std::vector<ProbeMap::TestCount> surveyTests(const ToolchainCache& cache, const ProbeMap& probes,
                                             const std::function<void(double)>& report,
                                             const std::stop_token& stop) {
    const QStringList tests = cache.component->tests(cache.sourceFolder, largestTest);
    std::vector<ProbeMap::TestCount> counts(probes.probeCount());
    std::atomic<qsizetype> taken = 0;
    const auto work = [&] {
        Runner own(cache.runner(), probes, stop);
        for (qsizetype index = taken++; index < tests.size(); index = taken++)
            for (const ProbeId probe : probesOf(tests[index], own))
                ++std::atomic_ref(counts[probe]);
    };
    std::vector<std::future<void>> threads(QThread::idealThreadCount());
    std::ranges::generate(threads, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout)
            report(std::min(1.0, static_cast<double>(taken) / static_cast<double>(tests.size() + 1)));
        thread.get();
    }
    poolInstances(counts, probes);
    return counts;
}

} // namespace culprit
