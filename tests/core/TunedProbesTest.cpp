#include "core/oracle/CompilerFailure.h"
#include "core/support/Files.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/Runner.h"
#include "core/toolchain/RunnerBuilder.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ExampleText.h"

#include <QTest>

using namespace culprit;

namespace {

const QString tunedFile = "llvm/lib/Transforms/Scalar/GVN.cpp";
const QByteArray redundantLoad = "define i32 @f(ptr %p) {\n %a = load i32, ptr %p\n %b = load i32, ptr %p\n "
                                 "%c = add i32 %a, %b\n ret i32 %c\n}\n";

struct Build {
    explicit Build(const ToolchainCache& cache)
        : probes(readFile(cache.probeListing())), runner(cache.runner(), probes, {}, cache.bareRunner()) {}

    RunResult run(const QByteArray& ir, ProbeId avoided = protocol::none) {
        RunOrder order{ir, {"-passes=gvn", "-S"}, "gvn"};
        order.controls = {.stepLimit = 1'000'000, .cpuMilliseconds = 5000};
        order.controls.avoidedBranch = avoided;
        return runner.run(order);
    }

    /// The tuned file's probes that ran, by a name that is the same in every build.
    [[nodiscard]] QMap<QString, ProbeId> covered(const RunResult& result) const {
        QMap<QString, ProbeId> named;
        for (const ProbeId probe : result.scopeProbes) {
            ProbeId entry = probe;
            while (probes.kindOf(entry) != probes::SiteKind::Entry)
                --entry;
            if (const SourcePlace place = probes.placeOf(probe); place.path == tunedFile)
                named[QString("%1:%2 #%3").arg(place.function).arg(place.line).arg(probe - entry)] = probe;
        }
        return named;
    }

    ProbeMap probes;
    Runner runner;
};

} // namespace

/// The optimized probes, in a runner in which one file is tuned, must tell what the plain ones do.
class TunedProbesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Toolchain toolchain = Toolchain::prepare();
        m_component.rarelyRun = "^(?!" + tunedFile + ')';
        const ToolchainCache quick = ToolchainCache::locate({}, m_component).withTuning(false);
        m_cache = quick;
        m_cache.runnerFolderName = "runner-test-tuned";
        CacheLock lock(m_cache, "tuning");
        QTRY_VERIFY_WITH_TIMEOUT(lock.tryLock(), 600'000);
        RunnerBuilder builder(m_cache, {});
        builder.compile([](const BuildProgress&) {});
        builder.compileTuned([](const BuildProgress&) {});
        builder.link(m_cache);
        m_quick.emplace(quick);
        m_tuned.emplace(m_cache);
    }

    void cleanupTestCase() { QVERIFY(QDir(m_cache.runnerFile("")).removeRecursively()); }

    void coverageAndOutputAreTheSame() {
        const RunResult quick = m_quick->run(redundantLoad);
        const RunResult tuned = m_tuned->run(redundantLoad);
        QVERIFY(tuned.succeeded() && tuned.output.count("load") == 1);
        QCOMPARE(tuned.output, quick.output);
        QVERIFY(m_tuned->covered(tuned).size() > 100);
        QCOMPARE(m_tuned->covered(tuned).keys(), m_quick->covered(quick).keys());
        QCOMPARE(m_tuned->runner.run({redundantLoad, {"-passes=gvn", "-S"}, {}, {}, {}, /*coverage=*/false})
                     .output,
                 quick.output);
    }

    void aCrashHasTheSameStack() {
        const auto framesOf = [](Build& build) {
            QStringList frames;
            const Failure failure = compilerFailure(build.run(exampleText("crash")), build.probes).value();
            for (const SourcePlace& frame : failure.stack)
                frames += frame.function + ':' + QString::number(frame.line);
            return frames;
        };
        QVERIFY(!framesOf(*m_tuned).filter("GVNPass::addDeadBlock").isEmpty());
        QCOMPARE(framesOf(*m_tuned), framesOf(*m_quick));
    }

    void aForcedBranchHasTheSameEffect() {
        const auto quick = m_quick->covered(m_quick->run(redundantLoad));
        const auto tuned = m_tuned->covered(m_tuned->run(redundantLoad));
        int changed = 0;
        for (const auto& [place, probe] : tuned.asKeyValueRange()) {
            if (!m_tuned->probes.oppositeOf(probe))
                continue;
            const RunResult expected = m_quick->run(redundantLoad, quick.value(place));
            // What a broken compiler does before it dies depends on how it was compiled.
            if (!expected.succeeded())
                continue;
            QVERIFY2(m_tuned->run(redundantLoad, probe).output == expected.output, qPrintable(place));
            changed += expected.output.count("load") == 2;
        }
        QVERIFY(changed > 3);
    }

private:
    Component m_component = optComponent();
    ToolchainCache m_cache;
    std::optional<Build> m_quick;
    std::optional<Build> m_tuned;
};

QTEST_GUILESS_MAIN(TunedProbesTest)
#include "TunedProbesTest.moc"
