#include "core/autosave/InvestigateAndSave.h"
#include "core/store/StoreReference.h"
#include "tests/support/Reports.h"
#include "tests/support/UserFolder.h"
#include "ui/library/ComparePage.h"
#include "ui/library/EntryModel.h"
#include "ui/library/PairModel.h"
#include "ui/library/QueuePage.h"
#include "ui/library/StartPage.h"
#include "ui/models/Wording.h"

#include <QAbstractItemModelTester>
#include <QChartView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTreeView>

using namespace culprit;

namespace {

constexpr int patience = 120'000;

void clickRow(QTableView* table, int row, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                      table->visualRect(table->model()->index(row, 1)).center());
}

QString cell(const QTableView* table, int row, int column) {
    return table->model()->index(row, column).data().toString();
}

/// Each row on a line.
QString textOf(const QTreeView* tree) {
    QString text;
    for (QModelIndex row = tree->model()->index(0, 0); row.isValid(); row = tree->indexBelow(row))
        for (const int column : {0, 1, 2})
            text += row.siblingAtColumn(column).data().toString() + (column < 2 ? '|' : '\n');
    return text;
}

} // namespace

/// The pages around a single investigation.
class LibraryTest : public QObject {
    Q_OBJECT

    template <typename Page>
    Page* open(auto&... state) {
        auto* page = new Page(state...);
        m_page.reset(page);
        page->resize(1366, 680);
        page->show();
        return QTest::qWaitForWindowActive(page) ? page : nullptr;
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_page->findChild<Widget*>(name);
    }

    void click(const QString& name) { QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton); }
    static Store store() { return {Store::defaultPath(), Store::Access::Write}; }

    std::optional<UserFolder> m_user;
    QueueState m_queue;
    ComparedPair m_compared;
    std::unique_ptr<QWidget> m_page;
    /// Of the example "sequence", by two methods.
    std::vector<SavedInvestigation> m_real;

private slots:
    void initTestCase() {
        const Toolchain toolchain = Toolchain::prepare();
        const Example example = bundledExample("sequence");
        for (const Method method : {Method::LocSeq, Method::Auto}) {
            const Request request{.inputPath = example.inputPath,
                                  .arguments = example.arguments,
                                  .method = method,
                                  .evaluations = 150};
            m_real.push_back(gather(request, investigate(request, toolchain), toolchain));
        }
    }

    void init() {
        m_user.emplace();
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_user->path("data")));
    }

    void cleanup() { m_page.reset(); }

    void aFirstRunInvitesAndWritesNothing() {
        auto* page = open<StartPage>();
        const QSignalSpy reports(page, &StartPage::reportEntered);
        const QSignalSpy examples(page, &StartPage::exampleChosen);
        const QSignalSpy tours(page, &StartPage::tourRequested);
        const QSignalSpy setUps(page, &StartPage::toolchainRequested);
        QTRY_VERIFY(find<QTableView>()->accessibleDescription().contains("appears in this list"));
        QVERIFY(!find<QLineEdit>()->isVisible());

        click("investigate");
        QTest::keyClicks(find<QPlainTextEdit>(), "<b>opt</b>");
        find<QPlainTextEdit>()->setFocus();
        QTest::keyClick(find<QPlainTextEdit>(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(reports, QList<QVariantList>{{"<b>opt</b>"}});
        click("hang");
        QCOMPARE(examples.value(0).value(0).value<Example>().name, "hang");
        click("tour");
        QCOMPARE(tours.size(), 1);

        QVERIFY(!find<QLabel>("setUpHint")->isVisible());
        page->setToolchain(ToolchainSpec::named("99"));
        QTRY_VERIFY(find<QLabel>("setUpHint")->isVisible());
        click("setUp");
        QCOMPARE(setUps.size(), 1);
        QCOMPARE(m_user->filesIn("data"), QStringList());
    }

    void followsTheTerminalAndKeepsTheSelection() {
        store().add(m_real[0]);
        auto* page = open<StartPage>();
        const QSignalSpy opened(page, &StartPage::openRequested);
        const QSignalSpy compared(page, &StartPage::compareRequested);
        auto* table = find<QTableView>();
        const QAbstractItemModelTester tester(table->model());
        QTRY_COMPARE(table->model()->rowCount(), 1);
        QCOMPARE(cell(table, 0, EntryModel::SuspectColumn),
                 m_real[0].snapshot.ranking->functions[0].function);
        clickRow(table, 0);

        QVERIFY(m_user->run("localize --example crash --evaluations 0").succeeded());
        QTRY_COMPARE(table->model()->rowCount(), 2);
        QCOMPARE(cell(table, 0, EntryModel::PassColumn), "gvn");
        click("openRecent");
        QCOMPARE(opened, (QList<QVariantList>{{Store::defaultPath(), 1}}));
        QVERIFY(!find<QAbstractButton>("compareRecent")->isEnabled());
        clickRow(table, 0, Qt::ControlModifier);
        click("compareRecent");
        QCOMPARE(compared.value(0).value(1).value<StoreReference>().id, 2);

        QTest::keyClicks(find<QLineEdit>(), "CRASH gvn");
        QCOMPARE(table->model()->rowCount(), 1);
        QTRY_VERIFY(!find<QAbstractButton>("compareRecent")->isEnabled());
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(opened.last().last(), 2);
    }

    void deletesOnlyWhenConfirmedAndNotWhatRuns() {
        store().add(m_real[0]);
        store().claim(m_real[1]);
        open<StartPage>();
        auto* table = find<QTableView>();
        QTRY_COMPARE(table->model()->rowCount(), 2);
        QCOMPARE(cell(table, 0, EntryModel::StateColumn), "Running");
        table->setFocus();
        QTest::keyClick(table, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(table, Qt::Key_Delete);
        QTest::keyClick(find<QMessageBox>(), Qt::Key_Return);
        QTRY_VERIFY(!find<QMessageBox>());
        QCOMPARE(store().entries().size(), 2U);

        click("deleteRecent");
        click("confirm");
        QTRY_COMPARE(table->model()->rowCount(), 1);
        QVERIFY(find<QLabel>("deletionProblem")->text().contains("2 is still running"));
    }

    void saysThatAStoreIsRefused() {
        writeFile(Store::defaultPath(), "These are someone's notes.\n");
        open<StartPage>();
        QTRY_VERIFY(find<QTableView>()->accessibleDescription().contains(Store::defaultPath()));
        QCOMPARE(readFile(Store::defaultPath()), "These are someone's notes.\n");
        QFile::remove(Store::defaultPath());
        store().add(m_real[0]);
        QTRY_COMPARE(find<QTableView>()->model()->rowCount(), 1);
    }

    void queuesStopsAndGoesOn() {
        m_user->add("a.md", reportOf("crash", "-passes=dce"));
        m_user->add("b.md", reportOf("crash"));
        m_user->add("<b>c.md", disguised(reportOf("crash")));
        m_user->add("d.md", "");
        auto* page = open<QueuePage>(m_queue);
        const QSignalSpy opened(page, &QueuePage::openRequested);
        auto* tree = find<QTreeView>();
        const QAbstractItemModelTester tester(tree->model());
        page->start(m_user->path("absent"));
        QTRY_VERIFY(find<QLabel>("queueProblem")->text().contains("not a folder"));

        const auto stopping =
            connect(page, &QueuePage::activityChanged, this, [this](const QString& activity) {
                if (activity.contains("Investigating a.md"))
                    click("stopTask");
            });
        find<QLineEdit>()->setText(m_user->path("work"));
        QTest::keyClick(find<QLineEdit>(), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!page->isBusy(), patience);
        QCOMPARE(find<QAbstractButton>("startQueue")->text(), "Resume");
        QVERIFY(!find<QLabel>("queueProblem")->isVisible());
        tree->setCurrentIndex(tree->indexBelow(tree->model()->index(0, 0)));

        disconnect(stopping);
        click("startQueue");
        QTRY_VERIFY_WITH_TIMEOUT(!page->isBusy(), patience);
        const QString text = textOf(tree);
        QVERIFY2(text.startsWith("Crash in gvn||2 reports seem to show one bug.\n<b>c.md|1|"),
                 qPrintable(text));
        QVERIFY(text.contains("Not reproduced (1)||\na.md||The failure did not reproduce."));
        QVERIFY(text.contains("Not usable (1)||\nd.md"));
        QCOMPARE(store().entries().size(), 2U);
        click("openQueued");
        QCOMPARE(opened, (QList<QVariantList>{{Store::defaultPath(), 1}}));
    }

    void comparesWithAnotherFile() {
        store().add(m_real[0]);
        m_user->add("sent.culprit", asStoreFile(m_real[1]));
        auto* page = open<ComparePage>(m_compared);
        const QSignalSpy opened(page, &ComparePage::openRequested);
        auto* pairs = find<QTableView>("pairs");
        auto* facts = find<QTreeView>();
        const QAbstractItemModelTester pairTester(pairs->model());
        const QAbstractItemModelTester factTester(facts->model());
        page->compare({Store::defaultPath(), 7}, {m_user->path("work/sent.culprit")});
        QTRY_VERIFY(find<QLabel>("conclusionA")->text().contains("no investigation 7"));
        QCOMPARE(find<QLabel>("titleB")->text(), "sequence.ll, investigation 1 in sent.culprit");
        QCOMPARE(pairs->model()->rowCount(), 0);

        click("pickA");
        auto* choices = find<QTableView>("investigations");
        QTRY_COMPARE(choices->model()->rowCount(), 1);
        clickRow(choices, 0);
        QTest::keyClick(choices, Qt::Key_Return);
        QTRY_VERIFY(pairs->model()->rowCount() > 0);
        QVERIFY(textOf(facts).contains("Method|locseq|auto\n"));
        QVERIFY(!textOf(facts).contains("Seed"));
        QTest::keyClick(find<QCheckBox>(), Qt::Key_Space);
        QVERIFY(textOf(facts).contains("Seed|1|1\n"));
        QCOMPARE(find<QChartView>()->chart()->series().size(), 4);

        QTest::keyClick(find<QComboBox>(), Qt::Key_Up);
        const Suspect& leader = m_real[1].snapshot.ranking->files[0];
        const QModelIndexList rows =
            pairs->model()->match(pairs->model()->index(0, 0), Qt::DisplayRole, leader.path.section('/', -1));
        QCOMPARE(cell(pairs, rows.value(0).row(), PairModel::ScoreBColumn), scoreText(leader.score));
        click("openB");
        QCOMPARE(opened, (QList<QVariantList>{{m_user->path("work/sent.culprit"), 1}}));
    }
};

QTEST_MAIN(LibraryTest)
#include "LibraryTest.moc"
