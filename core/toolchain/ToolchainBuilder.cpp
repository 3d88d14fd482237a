#include "core/toolchain/ToolchainBuilder.h"

#include "core/support/Error.h"
#include "core/support/Key.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/RunnerBuilder.h"
#include "core/toolchain/SourceFetcher.h"
#include "core/toolchain/TestSurvey.h"

#include <QElapsedTimer>

namespace culprit {
namespace {

constexpr int secondsAfterCompiling = 40;

/// For work that takes the whole from one fraction to another, and leaves that many seconds of other work.
BuildObserver partOf(const BuildObserver& whole, double from, double to, int secondsAfter = 0) {
    return [=](BuildProgress progress) {
        progress.fraction = std::lerp(from, to, progress.fraction);
        if (progress.secondsLeft)
            *progress.secondsLeft += secondsAfter;
        if (whole)
            whole(progress);
    };
}

void acquire(CacheLock& lock, const BuildObserver& observer, const std::stop_token& stop) {
    while (!lock.tryLock()) {
        partOf(observer, 0, 0)({Message::tr("Waiting for another Culprit that is building the toolchain")});
        throwIfStopped(stop);
    }
}

QByteArray survey(const ToolchainCache& cache, const ProbeMap& probes, const BuildObserver& report,
                  const std::stop_token& stop) {
    QElapsedTimer clock;
    clock.start();
    const auto announce = [&](double done) {
        BuildProgress progress{Message::tr("Running LLVM's regression tests"), done};
        if (done > 0.05)
            progress.secondsLeft = qRound(static_cast<double>(clock.elapsed()) / 1000 * (1 - done) / done);
        report(progress);
    };
    const std::vector<ProbeMap::TestCount> counts = surveyTests(cache, probes, announce, stop);
    const auto bytes = std::as_bytes(std::span(counts));
    return QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray();
}

} // namespace

void buildToolchain(const ToolchainCache& cache, const BuildObserver& observer, const std::stop_token& stop) {
    constexpr double fetched = 0.04;
    constexpr double compiled = 0.88;
    if (cache.isReady())
        return;
    requirePackages(cache.spec);
    // LLVM's tests do not run a plugin, so they are counted once, without it.
    std::optional<ToolchainCache> withoutPlugin;
    if (ToolchainSpec spec = cache.spec; !std::exchange(spec.plugin, {}).isEmpty()) {
        withoutPlugin = ToolchainCache::locate(spec, *cache.component).withTuning(cache.isTuned());
        markUsed(*withoutPlugin);
        buildToolchain(*withoutPlugin, observer, stop);
    }
    CacheLock lock(cache);
    acquire(lock, observer, stop);
    if (cache.isReady())
        return;

    const BuildObserver report = partOf(observer, 0, 1);
    if (cache.spec.checkout.isEmpty())
        fetchSource(
            cache.spec.release, cache.component->neededFolders(), cache.sourceFolder,
            [&](const Message& step) { report({step}); }, stop);
    RunnerBuilder builder(cache, stop);
    builder.compile(partOf(observer, fetched, compiled, secondsAfterCompiling));
    report({Message::tr("Linking the instrumented opt"), compiled});
    builder.link(cache);
    builder.linkHelper();

    const ProbeMap probes(readFile(cache.probeListing()));
    const auto countBytes =
        static_cast<qsizetype>(probes.probeCount()) * qsizetype{sizeof(ProbeMap::TestCount)};
    // The counts may have outlived the files beside them.
    if (QFileInfo(cache.testCounts()).size() != countBytes)
        writeFile(cache.testCounts(),
                  withoutPlugin ? readFile(withoutPlugin->testCounts()).leftJustified(countBytes, '\0')
                                : survey(cache, probes, partOf(observer, compiled, 1), stop));
    removeSuperseded(cache);
    report({Message::tr("The toolchain is ready"), 1});
}

void tuneToolchain(const ToolchainSpec& spec, const BuildObserver& observer, const std::stop_token& stop) {
    constexpr double compiled = 0.97;
    const ToolchainCache cache = ToolchainCache::locate(spec);
    buildToolchain(cache.withTuning(false), observer, stop);
    CacheLock lock(cache, "tuning");
    acquire(lock, observer, stop);
    RunnerBuilder(cache, stop).compileTuned(partOf(observer, 0, compiled, secondsAfterCompiling));
    buildToolchain(cache.withTuning(true), partOf(observer, compiled, 1), stop);
    writeFile(cache.tuningMark(), cache.checkoutStamp);
}

ToolchainCache buildTrial(const ToolchainSpec& spec, const QStringList& edits, const BuildObserver& observer,
                          const std::stop_token& stop) {
    constexpr double compiled = 0.6;
    ToolchainCache cache = ToolchainCache::locate(spec);
    cache.runnerFolderName = "runner-trial-" + keyOf(spec.name.toUtf8());
    CacheLock lock(cache);
    acquire(lock, observer, stop);
    RunnerBuilder builder(cache, stop);
    builder.compile(partOf(observer, 0, compiled), edits);
    partOf(observer, 0, 1)({Message::tr("Linking the instrumented opt"), compiled});
    builder.link(cache);
    return cache;
}

} // namespace culprit
