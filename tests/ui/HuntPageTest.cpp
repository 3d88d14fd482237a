#include "ui/hunt/HuntPage.h"
#include "core/hunt/ProgramSource.h"
#include "core/store/Store.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/hunt/FindingModel.h"
#include "ui/hunt/HuntSettings.h"
#include "ui/session/Settings.h"

#include <QAbstractItemModelTester>
#include <QChartView>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace culprit;

class HuntPageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 200'000;

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_page->findChild<Widget*>(name);
    }

    void openPage() {
        m_page.reset();
        m_page = std::make_unique<HuntPage>(m_hunt.emplace());
        m_page->resize(1280, 680);
        m_page->show();
        new QAbstractItemModelTester(find<FindingModel>(), m_page.get());
    }

    void press(const QString& name) { QTest::keyClick(find<QAbstractButton>(name), Qt::Key_Space); }

    /// Empty unless the user can see it.
    QString shownText(const QString& name) {
        return find<QLabel>(name)->isVisible() ? find<QLabel>(name)->text() : QString();
    }

    QPointF lastPoint(const QString& chart) {
        return static_cast<QLineSeries*>(find<QChartView>(chart)->chart()->series().at(0))->points().back();
    }

    void addFolder(const QString& path) {
        press("addFolder");
        auto* dialog = find<QFileDialog>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        QTRY_VERIFY(!find<QFileDialog>());
    }

    bool ends() {
        return QTest::qWaitFor([this] { return !m_hunt->task.isBusy(); }, patience);
    }

    QTemporaryDir m_home;
    std::optional<HuntState> m_hunt;
    std::unique_ptr<HuntPage> m_page;

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_home.filePath("data")));
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_home.filePath("config")));
        Toolchain::prepare();
    }

    void init() {
        userSettings().clear();
        openPage();
    }

    void cleanup() {
        m_page.reset();
        m_hunt.reset();
    }

    void explainsItselfAtFirst() {
        QVERIFY(shownText("huntPrivacy").contains("Nothing is sent anywhere"));
        QVERIFY(!find<QTableView>("findings")->isVisible());
        QVERIFY(find<QPushButton>("startHunt")->isEnabled());
        QVERIFY(!find<QPushButton>("stopHunt")->isEnabled());
        QVERIFY(!find<QPushButton>("resumeHunt")->isEnabled());
        QCOMPARE_LE(m_page->minimumSizeHint().width(), 1280);
    }

    void fieldsMakeTheRequest() {
        QTest::keyClick(find<QComboBox>("huntMethod"), Qt::Key_Down);
        find<QSpinBox>("huntMinutes")->setValue(2);
        find<QSpinBox>("huntSeed")->setValue(42);
        QTest::keyClicks(find<QLineEdit>("huntPasses"), "licm, gvn<no-pre>");
        find<QLineEdit>("huntFiles")->insert("llvm/lib/A.cpp\nllvm/lib/B.cpp\n");
        press("csmith");
        press("rdt");
        addFolder(m_home.path());
        addFolder(m_home.path());
        const HuntRequest request = find<HuntSettings>()->request();
        QVERIFY(request.method == HuntMethod::Ctos && request.seed == 42 && request.budgetSeconds == 120);
        QCOMPARE(request.passes, QStringList({"licm", "gvn<no-pre>"}));
        QCOMPARE(request.files, QStringList({"llvm/lib/A.cpp", "llvm/lib/B.cpp"}));
        QCOMPARE(request.sources, QStringList("tests"));
        QVERIFY(!request.uses(HuntOracle::Rdt) && request.uses(HuntOracle::Emi));
        QCOMPARE(request.programFolders, QStringList(m_home.path()));

        press("removeFolder");
        find<QSpinBox>("huntMinutes")->setValue(0);
        QVERIFY(find<HuntSettings>()->request().programFolders.isEmpty());
        QVERIFY(!find<HuntSettings>()->request().budgetSeconds);
    }

    void theSavedSourcesKeepTheirEffect() {
        userSettings().setValue("hunt/last", QVariantMap{{"regressionTests", false}, {"csmith", true}});
        openPage();
        QCOMPARE(find<HuntSettings>()->request().sources, QStringList("csmith"));
        press("regressionTests");
        QCOMPARE(find<HuntSettings>()->request().sources, programSourceNames());
    }

    void saysWhyItCannotStart() {
        QTest::keyClicks(find<QLineEdit>("huntPasses"), "no-such-pass");
        press("startHunt");
        QVERIFY(ends());
        QVERIFY2(shownText("huntProblem").contains("no-such-pass"), qPrintable(shownText("huntProblem")));
        QVERIFY(!find<QPushButton>("resumeHunt")->isEnabled());

        for (const QString& oracle : huntOracleNames)
            press(oracle);
        press("startHunt");
        QVERIFY(!m_hunt->task.isBusy());
        QVERIFY(shownText("huntProblem").contains("at least one kind of failure"));
    }

    void findsWritesUpAndResumes() {
        const QString folder = m_home.filePath("我的 programs");
        writeFile(folder + "/goto.ll", readFile(":/examples/crash.ll"));
        addFolder(folder);
        for (const char* box :
             {"regressionTests", "csmith", "invalid-ir", "hang", "refine", "dol", "rdt", "emi"})
            press(box);
        QTest::keyClicks(find<QLineEdit>("huntPasses"), "gvn");
        find<QSpinBox>("huntJobs")->setValue(1);
        QSignalSpy activity(m_page.get(), &HuntPage::activityChanged);
        press("startHunt");
        QVERIFY(!find<QComboBox>("huntMethod")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(find<FindingModel>()->rowCount() > 0 || !m_hunt->task.isBusy(), patience);
        QCOMPARE(shownText("huntProblem"), "");
        QVERIFY(activity.back()[0].toString().startsWith("Hunting"));
        press("stopHunt");
        QVERIFY(ends());
        QCOMPARE(activity.back()[0].toString(), "");
        QVERIFY(shownText("huntState").startsWith("Stopped"));

        const HuntSnapshot first = *m_hunt->snapshot;
        const HuntFinding& finding = first.findings.at(0);
        auto* table = find<QTableView>("findings");
        const auto cell = [&](int column) { return table->model()->index(0, column); };
        QCOMPARE(cell(FindingModel::KindColumn).data(), "Crash");
        QCOMPARE(cell(FindingModel::PassColumn).data(), "gvn");
        QCOMPARE(cell(FindingModel::SuspectColumn).data(), finding.suspects.at(0).function);
        const QString command = shownText("findingDetails").section('\n', 0, 0);
        QCOMPARE(runChecked({"sh", {"-c", "printf '%s\\n' " + command}}).trimmed(),
                 (QStringList{"culprit", "localize", finding.input, "--"} + finding.arguments)
                     .join('\n')
                     .toUtf8());
        QCOMPARE_GT(first.totals.coverage, 0);
        QCOMPARE(lastPoint("hunt-coverage"), QPointF(first.totals.seconds, first.totals.coverage));
        QCOMPARE(lastPoint("hunt-findings"), QPointF(first.totals.seconds, first.totals.findings));

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(cell(FindingModel::WriteUpColumn)).center());
        QTRY_VERIFY(find<ExportDialog>());
        QTRY_VERIFY(find<ExportDialog>()->findChild<QPlainTextEdit*>()->toPlainText().contains("indirectbr"));
        QSignalSpy opened(m_page.get(), &HuntPage::openRequested);
        press("openFinding");
        QCOMPARE(opened.takeFirst(), QVariantList({Store::defaultPath(), finding.id}));

        // As after a restart of Culprit, and with a method that the hunt could not go on with.
        openPage();
        QTest::keyClick(find<QComboBox>("huntMethod"), Qt::Key_Down);
        press("resumeHunt");
        QTRY_VERIFY_WITH_TIMEOUT(m_hunt->snapshot || !m_hunt->task.isBusy(), patience);
        QCOMPARE(shownText("huntProblem"), "");
        QCOMPARE(m_hunt->snapshot->folder, first.folder);
        QCOMPARE_GE(m_hunt->snapshot->totals.evaluations, first.totals.evaluations);
        QCOMPARE(find<FindingModel>()->rows()[0].id, finding.id);
        QCOMPARE(find<QLineEdit>("huntPasses")->text(), "gvn");
    }

    void rowsFollowTheFindings() {
        auto* model = find<FindingModel>();
        std::vector<HuntFinding> findings{
            {.id = 1, .signature = {Signature::Cause::FatalError, "<b>a</b>"}, .input = "1.ll"}};
        model->setFindings(findings);
        const QPersistentModelIndex hits = model->index(0, FindingModel::HitsColumn);
        findings[0].hits = 7;
        findings.push_back({.id = 2, .input = "2.ll"});
        model->setFindings(findings);
        QCOMPARE(model->rowCount(), 2);
        QCOMPARE(hits.data(), "7");
        QVERIFY(model->index(0, FindingModel::SignatureColumn)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b"));
        model->setFindings({findings[1]});
        QCOMPARE(model->rowCount(), 1);
        QVERIFY(!hits.isValid());
    }
};

QTEST_MAIN(HuntPageTest)

#include "HuntPageTest.moc"
