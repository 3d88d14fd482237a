#include "core/store/Store.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/ToolchainBuilder.h"
#include "tests/core/UserFolder.h"

#include <QJsonArray>
#include <QTest>

#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

using namespace culprit;

namespace {

const QString quickSearch = "localize --json --example crash --evaluations 0";

QByteArray versionOneStore() {
    return readFile(CULPRIT_SOURCE_DIR "/tests/core/samples/format-1.db");
}

void setAge(const QString& folder, int days) {
    const time_t time = QDateTime::currentDateTime().addDays(-days).toSecsSinceEpoch();
    const utimbuf times{time, time};
    QCOMPARE(utime(QFile::encodeName(folder), &times), 0);
}

} // namespace

/// What Culprit keeps between runs: saved investigations and the toolchain's cache.
class StorageTest : public QObject {
    Q_OBJECT

    /// A private cache whose toolchain is made of links to the real one, and was last used long ago.
    ToolchainCache privateCache() {
        const ToolchainCache real = ToolchainCache::locate().withTuning(false);
        buildToolchain(real, {}, {});
        const QString root = m_user->path("cache/culprit");
        const auto moved = [&](const QString& path) { return root + path.sliced(real.root.size()); };
        const ToolchainCache cache{root, moved(real.sourceFolder), moved(real.buildFolder),
                                   real.runnerFolderName};
        QDir().mkpath(cache.sourceFolder);
        QDir().mkpath(cache.runnerFile("."));
        for (const QString& file : {real.runner(), real.passList(), real.probeListing(), real.testCounts()})
            QFile::link(file, moved(file));
        for (const QString& folder : {cache.sourceFolder, cache.buildFolder, cache.runnerFile(".")})
            setAge(folder, 10 * daysKeptUnused);
        m_user->usePrivateCache();
        return cache;
    }

    static QString addFolder(const QString& path, int age) {
        writeFile(path + "/content", "content");
        setAge(path, age);
        return path;
    }

    std::optional<UserFolder> m_user;

private slots:
    void init() { m_user.emplace(); }

    void opensFormatVersionOne() {
        m_user->add("old.db", versionOneStore());
        QVERIFY(m_user->run("list --db old.db").output.contains(":/examples/crash.ll"));
        const QJsonObject json = jsonOf(m_user->run("show 1 --json --db old.db"));
        QCOMPARE(json["status"].toString(), "localized");
        QCOMPARE(json["failure"]["pass"].toString(), "gvn");
        QVERIFY(m_user->run("show 1 --db old.db")
                    .output.contains(json["functions"][0]["name"].toString("?").toUtf8()));
        QCOMPARE(readFile(m_user->path("work/old.db")), versionOneStore());

        QVERIFY(m_user->run(quickSearch + " --db old.db").succeeded());
        Store store(m_user->path("work/old.db"));
        QCOMPARE(store.entries().size(), 2U);
        QCOMPARE(store.result(1), json);
    }

    void refusesAFileUntouched_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("cause");
        // Places in SQLite's file format.
        constexpr int versionByte = 63;
        constexpr int applicationIdByte = 68;
        constexpr int pageSize = 4096;
        const auto row = [](const char* name, const QByteArray& content, const QByteArray& cause) {
            QTest::newRow(name) << content << cause;
        };
        row("newer", versionOneStore().replace(versionByte, 1, "\2"), "newer Culprit");
        row("foreign", versionOneStore().replace(applicationIdByte, 4, "ELSE"), "not one of Culprit's");
        row("cut short", versionOneStore().chopped(pageSize), "malformed");
        row("overwritten", versionOneStore().replace(2 * pageSize, 4, "oops"), "damaged");
        row("text", "These are someone's notes.\n", "not a database");
        row("one byte", "x", "not one of Culprit's");
    }

    void refusesAFileUntouched() {
        QFETCH(const QByteArray, content);
        QFETCH(const QByteArray, cause);
        m_user->add("odd.db", content);
        for (const QString& words : {QString("list"), quickSearch}) {
            const ProcessResult outcome = m_user->run(words + " --db odd.db");
            QVERIFY2(outcome.errors.contains("odd.db") && outcome.errors.contains(cause), outcome.errors);
            QCOMPARE(outcome.exitCode, 2);
        }
        QCOMPARE(readFile(m_user->path("work/odd.db")), content);
        QCOMPARE(m_user->filesIn("work"), QStringList{"odd.db"});
    }

    void aDamagedDefaultStoreCostsOnlyTheRecord() {
        const QString path = m_user->path("data/culprit/investigations.db");
        writeFile(path, "damaged");
        const ProcessResult outcome = m_user->run(quickSearch);
        QVERIFY(outcome.succeeded());
        const QJsonObject json = jsonOf(outcome);
        QCOMPARE(json["failure"]["pass"].toString(), "gvn");
        QVERIFY(json["notes"].toArray().last().toString().contains("not saved"));
        QCOMPARE(readFile(path), "damaged");
    }

    void processesCreateAndSaveAtOnce() {
        constexpr int processCount = 4;
        constexpr int savesEach = 20;
        const QString path = m_user->path("work/shared.db");
        std::vector<pid_t> children;
        for (int child = 0; child < processCount; ++child)
            if (children.emplace_back(fork()) == 0) {
                Snapshot result{.message = "Found.", .failure = Failure()};
                for (int save = 0; save < savesEach; ++save)
                    saveOrNote(path, {.inputPath = "bug.ll"}, result);
                _exit(static_cast<int>(result.notes.size()));
            }
        for (const pid_t child : children) {
            int status = -1;
            waitpid(child, &status, 0);
            QCOMPARE(status, 0);
        }
        QCOMPARE(std::ssize(Store(path).entries()), processCount * savesEach);
    }

    void setUpDeletesWhatNobodyUses() {
        const ToolchainCache cache = privateCache();
        QVERIFY(m_user->run("toolchain list").output.contains("ready"));
        const int old = daysKeptUnused + 1;
        const int recent = daysKeptUnused - 1;
        const QStringList kept{addFolder(cache.buildFolder + "/runner-recent", recent),
                               addFolder(cache.buildFolder + "/objects", old),
                               addFolder(cache.root + "/build-19-recent/runner-recent", recent),
                               addFolder(cache.root + "/source-19-recent", recent),
                               addFolder(cache.root + "/unrelated", old)};
        const QStringList deleted{addFolder(cache.buildFolder + "/runner-old", old),
                                  addFolder(cache.root + "/build-19-recent/runner-old", old),
                                  addFolder(cache.root + "/build-19-old", old),
                                  addFolder(cache.root + "/source-19-old", old),
                                  addFolder(cache.root + "/source-19-old.partial", old)};
        QVERIFY(QFile::link(cache.root + "/source-19-recent", cache.root + "/build-19-old/llvm"));
        setAge(cache.root + "/build-19-old", old);

        if (CacheLock building(cache); building.tryLock())
            QVERIFY(m_user->run("toolchain add 19").succeeded());
        for (const QString& folder : deleted)
            QVERIFY2(QFile::exists(folder), qPrintable(folder));

        QVERIFY(m_user->run("toolchain add 19").succeeded());
        QVERIFY(cache.isReady());
        for (const QString& folder : kept)
            QVERIFY2(QFile::exists(folder + "/content"), qPrintable(folder));
        for (const QString& folder : deleted)
            QVERIFY2(!QFile::exists(folder), qPrintable(folder));
    }

    void optCountsAsUse() {
        const ToolchainCache cache = privateCache();
        QVERIFY(m_user->run("opt --version").succeeded());
        removeUnused(cache);
        QVERIFY(cache.isReady());
    }

    void removeEmptiesTheCache() {
        const ToolchainCache cache = privateCache();
        QVERIFY(m_user->run("toolchain list").output.contains(cache.buildFolder.toUtf8()));
        QVERIFY(m_user->run("toolchain remove 19").succeeded());
        QCOMPARE(m_user->filesIn("cache/culprit"), QStringList());
        QVERIFY(m_user->run("toolchain list").output.contains("not built"));
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "StorageTest.moc"
