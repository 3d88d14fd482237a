#include "core/input/Examples.h"
#include "core/investigation/SnapshotJson.h"
#include "core/store/Store.h"
#include "core/support/Files.h"
#include "ui/MainWindow.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/models/SuspectModel.h"
#include "ui/toolchain/FixDialog.h"
#include "ui/widgets/SourceView.h"

#include <QAbstractItemModelTester>
#include <QChartView>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>

using namespace culprit;

class WindowTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_window->findChild<Widget*>(name);
    }

    /// Empty unless the user can see it.
    QString shownText(const QString& name) {
        const auto* view = find<QTextBrowser>(name);
        return view->isVisible() ? view->toPlainText() : QString();
    }

    void click(const QString& name) { QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton); }
    const Snapshot& snapshot() { return m_window->session().snapshot(); }
    bool finishes() {
        return QTest::qWaitFor([this] { return !m_window->session().isBusy(); }, 200'000);
    }

    std::unique_ptr<MainWindow> m_window;
    QTemporaryDir m_dataHome;

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_dataHome.path()));
        Toolchain::prepare();
    }

    void init() {
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 700);
        // So that a slow machine does not cut a search short.
        find<QSpinBox>("budget")->setValue(120);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void followsASearchToTheSource() {
        auto* suspects = find<QTreeView>("suspects");
        auto* sequences = find<QTableView>("runs");
        const QAbstractItemModelTester sequenceTester(sequences->model());
        bool sawSequencesLive = false;
        const QObject listener;
        connect(&m_window->session(), &Session::changed, &listener, [&] {
            sawSequencesLive |= m_window->session().isBusy() && sequences->model()->rowCount() > 0;
        });
        click("sequence");
        QVERIFY(finishes());

        QCOMPARE(snapshot().status, Status::Localized);
        QVERIFY(sawSequencesLive);
        QCOMPARE(m_window->size(), QSize(1366, 700));
        QVERIFY(shownText("failure").startsWith("Crash in indvars"));
        QVERIFY(shownText("failingSequence").contains("loop-rotate → indvars (guilty)"));
        const auto* best = qobject_cast<QLineSeries*>(find<QChartView>()->chart()->series().first());
        QCOMPARE(best->count(), std::ssize(snapshot().sequences.history));
        QCOMPARE(best->points().last().y(), snapshot().sequences.fittest.front().fitness);
        const Ranking& ranking = *snapshot().ranking;
        QVERIFY(shownText("evidence").startsWith(ranking.functions[0].function));
        QCOMPARE(find<QLabel>("sourcePath")->text(), ranking.functions[0].path);

        QTest::keyClick(m_window.get(), Qt::Key_1, Qt::ControlModifier);
        const QAbstractItemModelTester suspectTester(suspects->model());
        const QModelIndex second = suspects->model()->index(1, SuspectModel::NameColumn);
        suspects->scrollTo(second);
        QTest::mouseClick(suspects->viewport(), Qt::LeftButton, {}, suspects->visualRect(second).center());
        const Suspect& file = ranking.files[1];
        auto* source = find<SourceView>();
        QVERIFY(shownText("evidence").startsWith(file.path));
        QVERIFY(source->isReadOnly());
        QCOMPARE(source->text().toUtf8(), readFile(m_window->session().sourceFile(file.path)));
        QCOMPARE_LT(source->firstVisibleLine(), file.line);
        QCOMPARE_GT(source->firstVisibleLine() + source->SendScintilla(SourceView::SCI_LINESONSCREEN),
                    file.line - 1);
        QVERIFY(source->markersAtLine(file.line - 1) & ((1U << SourceView::heatLevels) - 1));
    }

    void checksAFix() {
        click("crash");
        QVERIFY(finishes());
        find<QAction>("fix")->trigger();
        auto* editor = find<FixDialog>()->findChild<SourceView*>();
        QTRY_VERIFY(!editor->isReadOnly());
        QVERIFY(editor->findFirst("llvm::is_contained(successors(P), B)", false, true, false, true));
        QTest::keyClicks(editor,
                         "!isa<IndirectBrInst>(P->getTerminator()) && is_contained(successors(P), B)");
        click("checkFix");
        QTRY_VERIFY_WITH_TIMEOUT(!shownText("fixOutcome").isEmpty(), 200'000);
        QVERIFY2(shownText("fixOutcome").startsWith("No variant tried still fails."),
                 qPrintable(shownText("fixOutcome")));
    }

    void takesAReportToAWriteUp() {
        const QString ir = readFile(bundledExample("crash").inputPath);
        QGuiApplication::clipboard()->setText("Run `opt -passes=dce` on\n```\n" + ir + "```");
        click("paste");
        QVERIFY(finishes());
        QVERIFY(shownText("notice").contains("with `-passes=dce` from line 1"));

        click("correct");
        QVERIFY(find<QDialog>()->findChild<QPlainTextEdit*>()->toPlainText().contains("indirectbr"));
        find<QDialog>()->findChild<QLineEdit*>()->setText("-passes=lower-expect,gvn");
        find<QDialog>()->accept();
        QVERIFY(finishes());
        QCOMPARE(snapshot().guiltyStep, 1);

        click("pipeline");
        QTRY_VERIFY_WITH_TIMEOUT(find<CodeView>("irBefore")->text().contains("indirectbr"), 60'000);
        QCOMPARE(find<QListWidget>()->currentItem()->text(), "2  gvn @step (guilty)");

        click("reduce");
        QVERIFY(finishes());
        click("export");
        const QString issue = find<ExportDialog>()->findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY(issue.contains("indirectbr") && !issue.contains("%accumulator, 1"));
    }

    void stopKeepsWhatWasFound() {
        const QObject listener;
        connect(&m_window->session(), &Session::changed, &listener, [this] {
            if (snapshot().ranking && m_window->session().canStop())
                click("stop");
        });
        click("sequence");
        QVERIFY(finishes());
        QVERIFY(snapshot().stopped);
        QVERIFY(find<QLabel>("status")->text().startsWith("Stopped"));
        QCOMPARE_GT(find<QTreeView>("suspects")->model()->rowCount(), 0);
        QVERIFY(!shownText("evidence").isEmpty());
        QVERIFY(find<QToolButton>("start")->isEnabled());

        Store store(Store::defaultPath(), Store::Access::Read);
        const std::vector<Store::Entry> saved = store.entries();
        QVERIFY(!saved.empty());
        QCOMPARE(toJson(store.load(saved.back().id).snapshot), toJson(snapshot()));
    }

    void everyExampleFails_data() {
        QTest::addColumn<QStringList>("phrases");
        QTest::newRow("crash") << QStringList{"Crash in gvn", "GVN.cpp:"};
        QTest::newRow("invalid-ir") << QStringList{"Invalid IR in loop-interchange", "does not dominate"};
        QTest::newRow("hang") << QStringList{"Hang in instcombine"};
        QTest::newRow("wrong-code") << QStringList{"Wrong code in instcombine", "Inputs\t", "Expected\t",
                                                   "Actual\t"};
        QTest::newRow("wrong-output") << QStringList{"Wrong code in indvars", "credit: 2", "credit: 3"};
    }

    void everyExampleFails() {
        QFETCH(QStringList, phrases);
        click(QTest::currentDataTag());
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().guiltyStep || !m_window->session().isBusy(), 200'000);
        for (const QString& phrase : phrases)
            QVERIFY2(shownText("failure").contains(phrase),
                     qPrintable(shownText("failure") + shownText("notice")));
    }

    void saysWhenNoSequencePasses() {
        find<QComboBox>("method")->setCurrentText("LocSeq");
        find<QSpinBox>("budget")->setValue(1);
        const QTemporaryDir folder;
        const QString path = folder.filePath("input.ll");
        writeFile(path, "define void @f() {\n  ret void\n}\n");
        m_window->start(path, {"-passes=trigger-crash-module"});
        QVERIFY(finishes());
        QCOMPARE(snapshot().status, Status::NoWitnesses);
        QVERIFY(find<QLabel>("conclusion")->isVisible());
        QVERIFY(find<QLabel>("conclusion")->text().startsWith(snapshot().message));
        QCOMPARE(find<QTreeView>("suspects")->model()->rowCount(), 0);
    }

    void explainsBadInput_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("phrase");
        const QString good = bundledExample("crash").inputPath;
        QTest::newRow("missing file") << "<b>no such.ll" << "-passes=gvn" << "<b>no such.ll";
        QTest::newRow("unknown pass") << good << "-passes=nonesuch" << "nonesuch";
        QTest::newRow("no failure") << good << "-passes=dce" << "did not reproduce";
    }

    void explainsBadInput() {
        QFETCH(QString, path);
        QFETCH(QString, arguments);
        QFETCH(QString, phrase);
        find<QLineEdit>("input")->setText(path);
        QTest::keyClicks(find<QLineEdit>("arguments"), arguments + '\r');
        QVERIFY(finishes());
        QVERIFY2(shownText("notice").contains(phrase), qPrintable(shownText("notice")));
    }

    void aDroppedFileReplacesTheSearch() {
        click("sequence");
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().failure, 200'000);
        const QString path = "/reports/缺陷 1.ll";
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint place = m_window->rect().center();
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
        QCoreApplication::sendEvent(m_window->windowHandle(), &drop);
        QCOMPARE(find<QLineEdit>("input")->text(), path);

        QTRY_VERIFY_WITH_TIMEOUT(m_window->session().children().isEmpty(), 200'000);
        QCOMPARE(m_window->session().state(), Session::State::Idle);
        QVERIFY(!snapshot().failure);
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
