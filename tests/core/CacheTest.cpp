#include "core/toolchain/CacheUpkeep.h"
#include "tests/support/LinkedCache.h"
#include "tests/support/UserFolder.h"

#include <QTest>

#include <utime.h>

using namespace culprit;

namespace {

void setAge(const QString& folder, int days) {
    const time_t time = QDateTime::currentDateTime().addDays(-days).toSecsSinceEpoch();
    const utimbuf times{time, time};
    QCOMPARE(utime(QFile::encodeName(folder), &times), 0);
}

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

    /// A private cache whose toolchain is made of links to the real one, and was last used long ago.
    ToolchainCache privateCache() {
        const ToolchainCache cache = LinkedCache(m_user->path("cache/culprit")).own();
        QDir().mkpath(cache.sourceFolder);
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

QTEST_GUILESS_MAIN(CacheTest)
#include "CacheTest.moc"
