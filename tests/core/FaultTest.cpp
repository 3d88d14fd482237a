#include "core/store/Store.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/ToolchainBuilder.h"
#include "tests/support/ExampleText.h"
#include "tests/support/Footprint.h"
#include "tests/support/LinkedCache.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <thread>
#include <utime.h>

using namespace culprit;

namespace {

constexpr int patienceMilliseconds = 120'000;
const QString quickSearch = "localize --json --example crash --evaluations 0";
const QString endlessSearch =
    "localize --json --method locseq --budget 600 --evaluations 1000000 --example sequence";
const QString missingObject = "/objects/llvm/lib/Support/Twine.cpp.o";

std::function<void()> diskFullAt(rlim_t bytes) {
    return [bytes] {
        const rlimit size{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &size);
    };
}

/// Makes permissions bind root too.
void withoutPrivilege() {
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

void send(const QProcess& process, int signal) {
    kill(static_cast<pid_t>(process.processId()), signal);
}

/// Until then, another signal of the same number would merge with the one that is pending.
void awaitDelivery(const QProcess& process) {
    const QString status = QString("/proc/%1/status").arg(process.processId());
    while (!readFile(status).contains("ShdPnd:\t0000000000000000"))
        std::this_thread::yield();
}

} // namespace

/// Kills, full disks and rivals, through the real `culprit`.
class FaultTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Command command(const QString& words, std::function<void()> prepare = {}) const {
        Command result = m_user->command(QProcess::splitCommand(words));
        result.prepareChild = std::move(prepare);
        result.timeLimit = std::chrono::milliseconds(patienceMilliseconds);
        return result;
    }

    [[nodiscard]] bool awaitProgram(const QString& name) const {
        return QTest::qWaitFor([&] { return m_user->processes().values().contains(name); },
                               patienceMilliseconds);
    }

    [[nodiscard]] static bool awaitSearch(QProcess& process) {
        QByteArray progress;
        return QTest::qWaitFor(
            [&] { return (progress += process.readAllStandardError()).contains("Searching"); },
            patienceMilliseconds);
    }

    [[nodiscard]] static QJsonObject resultOf(QProcess& process) {
        process.waitForFinished(patienceMilliseconds);
        return jsonOf({.output = process.readAllStandardOutput()});
    }

    void killAndFindNoOrphan(QProcess& process) const {
        send(process, SIGKILL);
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        QTRY_COMPARE_WITH_TIMEOUT(m_user->processes().values(), QStringList(), 20'000);
    }

    /// A cache of the user's own, made of links to the real one's files but for these.
    ToolchainCache cacheWithout(const QStringList& endings) {
        const LinkedCache cache(m_user->path("cache/culprit"), endings);
        const QString objects = cache.real().buildFolder + "/objects";
        for (const QString& object : filesUnder(objects, {"*.o"}))
            cache.link(objects + '/' + object);
        cache.link(cache.real().sourceFolder);
        m_user->usePrivateCache();
        return cache.own();
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    std::optional<UserFolder> m_user;

private slots:
    void init() { m_user.emplace(); }

    void aKillEndsAScriptsChildrenAndTheNextStartSweepsUp() {
        m_user->add("judge.sh", "#!/bin/sh\nsleep 600 &\nwait\n");
        QFile::setPermissions(m_user->path("work/judge.sh"), QFile::ReadOwner | QFile::ExeOwner);
        writeFile(m_user->path("scratch/culprit-notes/mine"), "mine");
        QProcess process;
        startProcess(process, command("localize --example wrong-code --oracle script:judge.sh"));
        QVERIFY(awaitProgram("sleep"));
        QVERIFY(m_user->run("toolchain add 19").succeeded());
        QCOMPARE(m_user->filesIn("scratch").size(), 2);

        killAndFindNoOrphan(process);
        QVERIFY(m_user->run("toolchain add 19").succeeded());
        QCOMPARE(m_user->filesIn("scratch"), QStringList{"culprit-notes"});
    }

    void aKillEndsACompilerThatHangs() {
        QProcess process;
        startProcess(process, command("localize --example hang"));
        QVERIFY(awaitProgram("opt"));
        killAndFindNoOrphan(process);
    }

    void aKillLosesNoSavedRun_data() {
        QTest::addColumn<bool>("whileSaving");
        QTest::newRow("while searching") << false;
        QTest::newRow("while saving") << true;
    }

    void aKillLosesNoSavedRun() {
        QFETCH(const bool, whileSaving);
        const QString store = m_user->path("work/a.db");
        const auto savedRuns = [&] {
            return Store(store, Store::Access::Read).load(1).snapshot.totals.evaluations;
        };
        QProcess process;
        startProcess(
            process,
            command("localize --example crash --budget 600 --evaluations 1000000 --jobs 1 --db a.db"));
        QVERIFY(awaitSearch(process));
        QTRY_VERIFY_WITH_TIMEOUT(savedRuns() > 0, patienceMilliseconds);
        const int saved = savedRuns();
        // A reader keeps the next save from committing, so the kill finds it half done.
        std::optional<Database> reader;
        if (whileSaving) {
            reader.emplace(store, Database::Access::Read).query("BEGIN");
            reader->scalar("SELECT count(*) FROM investigations");
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(store + "-journal").size() > 0, patienceMilliseconds);
        }
        killAndFindNoOrphan(process);
        reader.reset();
        QVERIFY(m_user->run("list --db a.db").output.contains("(interrupted)"));
        const int kept = savedRuns();
        QCOMPARE_GE(kept, saved);
        const QJsonObject result = jsonOf(m_user->run("continue 1 --json --db a.db --evaluations 5"));
        QCOMPARE(result["search"]["evaluations"].toInt(), kept + 5);
        QCOMPARE(m_user->filesIn("work") + m_user->filesIn("scratch"), QStringList{"a.db"});
    }

    void aFullStoreKeepsWhatItHadAndTheResultIsPrinted() {
        const QString store = m_user->path("work/a.db");
        QVERIFY(m_user->run(quickSearch + " --db a.db").succeeded());
        const QByteArray first = m_user->run("show 1 --json --db a.db").output;
        // The limit also binds the memory that is shared with the runner, so the store has to be the larger.
        Database(store, Database::Access::Write)
            .query("INSERT INTO sources VALUES ('ballast', zeroblob(16000000))");
        const QJsonObject result =
            jsonOf(runProcess(command("localize --json --example crash --evaluations 20 --db a.db",
                                      diskFullAt(QFileInfo(store).size()))));
        QCOMPARE(result["status"], "localized");
        QVERIFY(result["notes"].toArray().last().toString().contains("not saved"));
        QCOMPARE(m_user->run("show 1 --json --db a.db").output, first);
        QVERIFY(m_user->run(quickSearch + " --db a.db").succeeded());
    }

    void aSignalKeepsTheResult_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void aSignalKeepsTheResult() {
        QFETCH(const int, signal);
        QProcess process;
        startProcess(process, command(endlessSearch, [] { std::ignore = std::signal(SIGHUP, SIG_DFL); }));
        QVERIFY(awaitSearch(process));
        // As `timeout` and a closing terminal do. The second is sent once the first has been taken.
        send(process, signal);
        awaitDelivery(process);
        send(process, signal);
        const QJsonObject result = resultOf(process);
        QVERIFY(result["stopped"].toBool());
        QCOMPARE(jsonOf(m_user->run("show 1 --json")), result);
        QTRY_COMPARE(m_user->processes().values(), QStringList());
    }

    void aLaterSignalEndsItAtOnce() {
        // Reading from this never returns, so the first signal is not enough.
        QCOMPARE(mkfifo(QFile::encodeName(m_user->path("work/a.ll")), S_IRWXU), 0);
        QProcess process;
        startProcess(process, command("localize a.ll -- -passes=gvn"));
        QFile writer(m_user->path("work/a.ll"));
        QVERIFY(writer.open(QIODevice::WriteOnly));
        send(process, SIGTERM);
        awaitDelivery(process);
        QVERIFY(!process.waitForFinished(1500));
        send(process, SIGTERM);
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    }

    void killedWorkersChangeNothing() {
        const QString search = "localize --json --example wrong-code --evaluations 60 --budget 600 --jobs 1";
        const QJsonObject undisturbed = jsonOf(m_user->run(search));
        QVERIFY(!undisturbed["lines"].toArray().isEmpty());
        QProcess process;
        startProcess(process, command(search));
        QVERIFY(awaitSearch(process));
        // Held still, so that it cannot finish first, nor lose one run twice.
        send(process, SIGSTOP);
        QMap<pid_t, QString> workers = m_user->processes();
        workers.remove(static_cast<pid_t>(process.processId()));
        for (const pid_t worker : workers.keys())
            kill(worker, SIGKILL);
        send(process, SIGCONT);
        QVERIFY(workers.values().contains("opt") && workers.values().contains("culprit-ir"));
        QCOMPARE(resultOf(process)["lines"], undisturbed["lines"]);
    }

    void twoSearchesAtOnceAreBothSaved() {
        std::array<QProcess, 2> rivals;
        for (QProcess& rival : rivals)
            startProcess(rival, command("localize --json --example crash --evaluations 20"));
        for (QProcess& rival : rivals)
            QCOMPARE(resultOf(rival)["status"], "localized");
        QCOMPARE(m_user->run("list").output.count("crash.ll"), 2);
    }

    void aFullOutputLosesNothing() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        startProcess(process, command(quickSearch));
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        QCOMPARE(process.exitCode(), 3);
        QVERIFY(process.readAllStandardError().contains("No space left"));
        QCOMPARE(jsonOf(m_user->run("show 1 --json")).value("failure")["pass"], "gvn");
    }

    void aFileThatDoesNotFitLeavesTheOldOne() {
        m_user->add("a.ll", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{0, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        QString complaint;
        try {
            m_user->add("a.ll", "new");
        } catch (const ToolchainError& error) {
            complaint = error.message().english();
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(complaint.contains("Cannot write"));
        QCOMPARE(readFile(m_user->path("work/a.ll")), "old");
        QCOMPARE(m_user->filesIn("work"), QStringList{"a.ll"});
    }

    void unusableScratchIsNamed() {
        m_user->add("report.md", "opt -passes=gvn\n" + exampleText("crash"));
        QFile::setPermissions(m_user->path("scratch"), QFile::ReadOwner | QFile::ExeOwner);
        const ProcessResult result = runProcess(command("localize report.md", withoutPrivilege));
        QCOMPARE(result.exitCode, 3);
        QVERIFY2(result.errors.contains("Set TMPDIR"), result.errors);
        // A plain search needs none.
        QVERIFY(
            runProcess(command("localize --example crash --evaluations 20", withoutPrivilege)).succeeded());
    }

    void aPassThatWritesFilesLeavesNone() {
        m_user->add("a.c", "int f(int x) { return x + 1; }\n");
        const ProcessResult result =
            m_user->run("localize a.c --oracle crash -- -g -passes=insert-gcov-profiling");
        QVERIFY2(result.exitCode == 1, result.errors);
        QCOMPARE(m_user->filesIn("work") + m_user->filesIn("scratch"), QStringList{"a.c"});

        m_user->add("a.ll", "!llvm.gcov = !{!0}\n!0 = !{!\"a.c\", !\"a.c\", !{}}\n"
                            "!llvm.module.flags = !{!1}\n!1 = !{i32 2, !\"Debug Info Version\", i32 3}\n");
        QVERIFY(
            m_user->run("localize a.ll -- -passes=insert-gcov-profiling").errors.contains("would overwrite"));
    }

    void aBuildResumesAfterKillsAndAFullDisk() {
        const ToolchainCache cache = cacheWithout({missingObject, "/opt"});
        for (const char* step : {"clang", "lld"}) {
            QProcess process;
            startProcess(process, command("toolchain add 19"));
            QVERIFY2(awaitProgram(step), process.readAllStandardError());
            killAndFindNoOrphan(process);
            QVERIFY(!cache.isReady());
        }
        const ProcessResult full = runProcess(command("toolchain add 19", diskFullAt(1 << 20)));
        QCOMPARE(full.exitCode, 3);
        QVERIFY(!cache.isReady());

        std::array<QProcess, 2> rivals;
        for (QProcess& rival : rivals)
            startProcess(rival, command(quickSearch));
        QByteArray progress;
        for (QProcess& rival : rivals) {
            QCOMPARE(resultOf(rival).value("failure")["pass"], "gvn");
            progress += rival.readAllStandardError();
        }
        QCOMPARE(progress.count("The toolchain is ready"), 1);
        QCOMPARE(filesUnder(cache.buildFolder, {"*.tmp*"}), QStringList());
        QCOMPARE(m_user->filesIn("scratch"), QStringList());
    }

    void onlyTheLockOfTheLivingHolds() {
        const ToolchainCache cache{.root = m_user->path("cache")};
        const QString file = cache.root + "/build19.lock";
        const utimbuf longAgo{1, 1};
        CacheLock rival(cache);
        {
            CacheLock owner(cache);
            QVERIFY(owner.tryLock());
            QCOMPARE(utime(QFile::encodeName(file), &longAgo), 0);
            QVERIFY(!rival.tryLock());
        }
        writeFile(file, "");
        utime(QFile::encodeName(file), &longAgo);
        QVERIFY(rival.tryLock());
    }

    void aReadOnlyCacheServesOrSaysSo() {
        const ToolchainCache cache = cacheWithout({});
        const QFile::Permissions usual = QFile::permissions(cache.root);
        const auto restore = qScopeGuard([&] { QFile::setPermissions(cache.root, usual); });
        QFile::setPermissions(cache.root, QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(runProcess(command(quickSearch, withoutPrivilege)).succeeded());

        QFile::remove(cache.probeListing());
        const ProcessResult result = runProcess(command(quickSearch, withoutPrivilege));
        QCOMPARE(result.exitCode, 3);
        QVERIFY2(result.errors.contains("set XDG_CACHE_HOME"), result.errors);
    }

    void aCacheThatCannotBeMadeIsNamed() {
        m_user->usePrivateCache();
        writeFile(m_user->path("cache"), "not a folder");
        const ProcessResult result = m_user->run(quickSearch);
        QCOMPARE(result.exitCode, 3);
        QVERIFY2(result.errors.contains(m_user->path("cache").toUtf8()), result.errors);
    }

    void searchesKeepNothing() {
        int number = 0;
        const auto after = [&](int searches) {
            for (; number < searches; ++number)
                searchOnce(number, m_toolchain);
            return Footprint();
        };
        const Footprint early = after(2);
        const Footprint late = after(8);
        QCOMPARE(late.descriptors, early.descriptors);
        QCOMPARE(late.threads, early.threads);
        QCOMPARE_LT(late.heapBytes - early.heapBytes, 200'000);
    }
};

QTEST_GUILESS_MAIN(FaultTest)
#include "FaultTest.moc"
