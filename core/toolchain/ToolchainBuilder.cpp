#include "core/toolchain/ToolchainBuilder.h"

#include "core/llvm/runner/Protocol.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/Recipe.h"
#include "core/toolchain/SourceFetcher.h"
#include "core/toolchain/TestSurvey.h"

#include <QElapsedTimer>
#include <QThread>

namespace culprit {
namespace {

constexpr double fetchedFraction = 0.04;
constexpr double compiledFraction = 0.88;

void compile(const ToolchainCache& cache, const BuildObserver& report, const std::stop_token& stop) {
    const QDir folder(cache.buildFolder);
    folder.mkpath(".");
    QFile::link(folder.relativeFilePath(cache.sourceFolder + "/llvm"), folder.filePath("llvm"));
    const std::vector<recipe::Unit> units = recipe::units(cache.sourceFolder);
    recipe::write(folder, units, cache.runnerFolderName);

    QHash<QString, double> pending;
    double total = 0;
    double left = 0;
    for (const recipe::Unit& unit : units) {
        total += static_cast<double>(unit.cost);
        if (!folder.exists(unit.object()))
            left += pending[unit.source] = static_cast<double>(unit.cost);
    }

    QElapsedTimer clock;
    clock.start();
    const auto announce = [&, leftAtStart = left] {
        constexpr double secondsAfterCompiling = 40;
        const double done = leftAtStart - left;
        BuildProgress progress{pending.isEmpty() ? "Linking the instrumented opt"
                                                 : "Compiling LLVM with probes",
                               compiledFraction - (compiledFraction - fetchedFraction) * left / total};
        if (done > total / 100)
            progress.secondsLeft =
                qRound(static_cast<double>(clock.elapsed()) / 1000 * left / done + secondsAfterCompiling);
        report(progress);
    };
    announce();
    runChecked({.program = "ninja",
                .arguments = {"-j", QString::number(QThread::idealThreadCount())},
                .directory = folder.path(),
                .onLine =
                    [&](const QByteArray& line) {
                        left -= pending.take(line.trimmed().split(' ').last());
                        announce();
                    }},
               stop);
}

void survey(const ToolchainCache& cache, const BuildObserver& report, const std::stop_token& stop) {
    QElapsedTimer clock;
    clock.start();
    const auto announce = [&](double done) {
        BuildProgress progress{"Running LLVM's regression tests", std::lerp(compiledFraction, 1, done)};
        if (done > 0.05)
            progress.secondsLeft = qRound(static_cast<double>(clock.elapsed()) / 1000 * (1 - done) / done);
        report(progress);
    };
    const std::vector<ProbeMap::TestCount> counts = surveyTests(
        cache.sourceFolder, cache.runner(), ProbeMap(readFile(cache.probeListing())), announce, stop);
    const auto bytes = std::as_bytes(std::span(counts));
    writeFile(cache.testCounts(), QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray());
}

} // namespace

void buildToolchain(const ToolchainCache& cache, const BuildObserver& observer, const std::stop_token& stop) {
    const BuildObserver report = observer ? observer : [](const BuildProgress&) {};
    CacheLock lock(cache);
    while (!lock.tryLock()) {
        report({"Waiting for another Culprit that is building the toolchain"});
        if (stop.stop_requested())
            throw Stopped();
    }
    if (cache.isReady())
        return;

    if (!QFile::exists(cache.sourceFolder))
        fetchSource(cache.sourceFolder, [&](const QString& step) { report({step}); }, stop);
    compile(cache, report, stop);

    report({"Listing passes and probes", compiledFraction});
    writeFile(cache.passList(), runChecked({cache.runner(), {"--print-passes"}}, stop));
    writeFile(cache.probeListing(), runChecked({cache.runner(), {protocol::listProbesFlag}}, stop));
    survey(cache, report, stop);
    report({"The toolchain is ready", 1});
}

} // namespace culprit
