#include "ui/toolchain/ToolchainPage.h"

#include "core/input/Examples.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/ToolchainBuilder.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

using namespace culprit;

/// All in a private cache. Where a build would take minutes, the test holds its lock, as another Culprit
/// would.
class ToolchainPageTest : public QObject {
    Q_OBJECT

    void open() {
        m_page.reset();
        m_page = std::make_unique<ToolchainPage>(m_tasks.emplace(), [this] { return m_request; });
        new QAbstractItemModelTester(find<QTableView>()->model(), m_page.get());
        m_page->show();
        QTRY_VERIFY(find<QTableView>()->currentIndex().isValid());
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_page->findChild<Widget*>(name);
    }

    void click(const QString& name) { QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton); }
    QString cell(int row, int column) {
        return find<QTableView>()->model()->index(row, column).data().toString();
    }

    void stopOnceItWaits(const QSignalSpy& activity) {
        QTRY_VERIFY_WITH_TIMEOUT(!activity.isEmpty() && activity.last()[0].toString().startsWith("Waiting"),
                                 30'000);
        for (auto* stop : m_page->findChildren<QAbstractButton*>("stopTask"))
            if (stop->isVisible())
                QTest::mouseClick(stop, Qt::LeftButton);
        QTRY_COMPARE(activity.last()[0], "");
    }

    void linkTheRealToolchain() {
        const ToolchainCache cache = ToolchainCache::locate();
        QDir().mkpath(cache.sourceFolder);
        QDir().mkpath(cache.runnerFile("."));
        writeFile(cache.buildFolder + "/object.o", QByteArray(2'500'000, 'o'));
        for (const QString& file :
             {m_real.runner(), m_real.passList(), m_real.probeListing(), m_real.testCounts()})
            QFile::link(file, cache.root + file.sliced(m_real.root.size()));
    }

    ToolchainCache m_real;
    std::optional<QTemporaryDir> m_home;
    QTemporaryDir m_config;
    Request m_request;
    std::optional<ToolchainTasks> m_tasks;
    std::unique_ptr<ToolchainPage> m_page;

private slots:
    void initTestCase() {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_config.path()));
        m_real = ToolchainCache::locate().withTuning(false);
        buildToolchain(m_real, {}, {});
    }

    void init() {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_home->filePath("data")));
        qputenv("XDG_CACHE_HOME", QFile::encodeName(m_home->filePath("cache")));
        QVERIFY(ToolchainCache::locate().root.startsWith(m_home->path()));
    }

    void cleanup() {
        m_page.reset();
        m_tasks.reset();
    }

    void buildsStopsAndResumes() {
        open();
        const QSignalSpy activity(m_page.get(), &ToolchainPage::activityChanged);
        QCOMPARE(cell(0, ToolchainModel::StateColumn), "Not built");
        CacheLock building(ToolchainCache::locate());
        QVERIFY(building.tryLock());
        click("buildToolchain");
        QDir().mkpath(ToolchainCache::locate().buildFolder);
        stopOnceItWaits(activity);
        QTRY_COMPARE(find<QAbstractButton>("buildToolchain")->text(), "Resume");

        linkTheRealToolchain();
        click("buildToolchain");
        QTRY_COMPARE(cell(0, ToolchainModel::StateColumn), "Ready");
        QTRY_COMPARE(cell(0, ToolchainModel::SizeColumn), QLocale().toString(2.5) + " MB");
    }

    void tunesTriesAndRemoves() {
        linkTheRealToolchain();
        open();
        const QSignalSpy activity(m_page.get(), &ToolchainPage::activityChanged);
        QVERIFY(find<QLabel>("toolchainAdvice")->text().startsWith("Tuning"));
        if (CacheLock tuning(ToolchainCache::locate(), "tuning"); tuning.tryLock()) {
            click("tuneToolchain");
            QVERIFY(!find<QAbstractButton>("removeToolchain")->isEnabled());
            stopOnceItWaits(activity);
        }

        click("whereToolchain");
        QCOMPARE(find<QTextBrowser>()->toPlainText(), "Open an input first.");
        m_request = {bundledExample("crash").inputPath, bundledExample("crash").arguments};
        click("whereToolchain");
        QTRY_VERIFY_WITH_TIMEOUT(find<QTextBrowser>()->toPlainText().startsWith("19 has the bug"), 30'000);

        click("removeToolchain");
        click("confirm");
        QTRY_COMPARE(cell(0, ToolchainModel::StateColumn), "Not built");
        QVERIFY(m_real.isReady());
    }

    void refusesWhatDoesNotFit() {
        open();
        click("addToolchain");
        const auto refuses = [this](const QString& cause) {
            click("checkAndBuild");
            return QTest::qWaitFor([&] { return find<QLabel>("addProblem")->text().contains(cause); });
        };
        find<QSpinBox>()->setValue(99);
        QVERIFY(refuses("Install llvm-99-dev"));
        QTest::keyClick(find<QComboBox>("kind"), Qt::Key_Down);
        QVERIFY(refuses("A path is missing"));
        QTest::keyClicks(find<QLineEdit>("source"), m_home->path());
        QTest::keyClicks(find<QLineEdit>("llvmConfig"), stockTool("llvm-config"));
        QTest::keyClicks(find<QLineEdit>("name"), "mine");
        QVERIFY(refuses("is not a checkout of LLVM"));
        QTest::keyClick(find<QComboBox>("kind"), Qt::Key_Down);
        QTest::keyClicks(find<QLineEdit>("plugin"), "absent.cpp");
        QVERIFY(refuses("no plugin source"));
        QTest::keyClicks(find<QLineEdit>("name"), "/..");
        QVERIFY(refuses("cannot name a toolchain"));
        QCOMPARE(ToolchainSpec::all().size(), 1U);
    }

    void addsAPluginAndRemembersTheChoice() {
        linkTheRealToolchain();
        writeFile(m_home->filePath("my pass/Pass.cpp"), "// A pass.\n");
        open();
        if (CacheLock building(ToolchainCache::locate()); building.tryLock()) {
            const QSignalSpy activity(m_page.get(), &ToolchainPage::activityChanged);
            click("addToolchain");
            QTest::keyClick(find<QComboBox>("kind"), Qt::Key_End);
            QTest::keyClicks(find<QLineEdit>("name"), "mine");
            QTest::keyClicks(find<QLineEdit>("plugin"), m_home->filePath("my pass"));
            click("checkAndBuild");
            stopOnceItWaits(activity);
        }
        QTRY_COMPARE(find<QTableView>()->currentIndex().row(), 1);
        QVERIFY(cell(1, ToolchainModel::SourceColumn).endsWith("my pass"));
        click("useToolchain");
        QCOMPARE(cell(1, ToolchainModel::UseColumn), "Yes");

        open();
        QCOMPARE(m_page->chosen().name, "mine");
        const QSignalSpy choices(m_page.get(), &ToolchainPage::chosenChanged);
        click("removeToolchain");
        click("confirm");
        QTRY_COMPARE(choices.size(), 1);
        QCOMPARE(m_page->chosen().name, llvmRelease);
        QCOMPARE(cell(0, ToolchainModel::StateColumn), "Ready");
    }
};

QTEST_MAIN(ToolchainPageTest)
#include "ToolchainPageTest.moc"
