#include "core/store/Store.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/support/Random.h"
#include "tests/support/AllPanes.h"
#include "ui/models/RunModel.h"
#include "ui/widgets/HeatStrip.h"
#include "ui/widgets/IrComparison.h"
#include "ui/widgets/IrView.h"
#include "ui/widgets/SourceView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace culprit;

namespace {

QStringList rowsOf(const QAbstractItemModel& model, const QModelIndex& parent = {}, int column = 0) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row)
        rows += model.index(row, column, parent).data().toString();
    return rows;
}

} // namespace

class PanesTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return m_panes->find<Widget>(name);
    }

    QString textOf(const QString& name) { return find<TextView>(name)->toPlainText(); }
    QTreeView* tree() { return find<QTreeView>("suspects"); }
    QString selectedSuspect() { return tree()->selectionModel()->selectedRows().value(0).data().toString(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    void showMadeUp() {
        m_panes->session.show(madeUpInvestigation(madeUpRanking({4, 1, 2, 0}, 2, 100), 400));
    }

    std::unique_ptr<AllPanes> m_panes;
    QTemporaryDir m_home;

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_home.filePath("it's 数据")));
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_home.path()));
    }

    void init() {
        m_panes = std::make_unique<AllPanes>();
        QVERIFY(QTest::qWaitForWindowActive(&m_panes->window));
        tree()->setFocus();
    }

    void cleanup() { m_panes.reset(); }

    void theBestLineIsShownWithoutAClick() {
        showMadeUp();
        const QModelIndex line = tree()->currentIndex();
        QCOMPARE(selectedSuspect(), "Line 201");
        QCOMPARE(rowsOf(*tree()->model(), line.parent().parent()), QStringList({"f4", "f2", "f0"}));
        QCOMPARE(rowsOf(*tree()->model(), line.parent()),
                 QStringList({"Line 201", "Line 202", "Line 203", "97 more lines"}));
        QVERIFY(tree()->viewport()->rect().contains(tree()->visualRect(line).center()));
        QVERIFY(textOf("evidence").startsWith("f4"));
        QCOMPARE(find<SourceView>()->cursorLine(), 201);

        press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(rowsOf(*tree()->model()), QStringList({"f4", "f1", "f2", "f0"}));
        QCOMPARE(selectedSuspect(), "f4");
        press(Qt::Key_Down);
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "llvm/File1.cpp:1 f1");
        QCOMPARE(find<QLabel>("sourcePath")->text(), "llvm/File1.cpp");
    }

    void suspectsAreFilteredAndSorted() {
        showMadeUp();
        press(Qt::Key_2, Qt::ControlModifier);
        press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(rowsOf(*tree()->model()), QStringList({"f0", "f1", "f2", "f4"}));
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        type("file0 f2");
        QCOMPARE(rowsOf(*tree()->model()), QStringList("f2"));
        press(Qt::Key_Escape);
        QCOMPARE(tree()->model()->rowCount(), 4);
        QCOMPARE(selectedSuspect(), "f4");
    }

    void selectionAndExpansionFollowTheirSuspects() {
        SuspectModel model;
        const QAbstractItemModelTester tester(&model);
        QTreeView view;
        view.setModel(&model);
        Random random(1);
        std::vector<int> all(16);
        std::iota(all.begin(), all.end(), 0);
        const Subject function{"llvm/File1.cpp", "f3"};
        const Subject line{"llvm/File1.cpp", "f3", 12};
        for (int round = 0; round < 30; ++round) {
            const bool wasListed = model.indexOf(line).isValid();
            view.setCurrentIndex(model.indexOf(line));
            view.expand(model.indexOf(function));
            random.shuffle(all);
            const std::vector<int> listed(all.begin(), all.end() - static_cast<int>(random.below(8)));
            model.show({.ranking = madeUpRanking(listed, 2, 6)}, {}, {});

            const bool survives = wasListed && std::ranges::count(listed, 3) == 1;
            const QModelIndexList rows = view.selectionModel()->selectedRows();
            QCOMPARE(rows.size(), survives ? 1 : 0);
            QCOMPARE(view.isExpanded(model.indexOf(function)), survives);
            QVERIFY(!survives || model.subjectOf(rows[0]) == line);
        }
    }

    void tiesShowTheirWholeRange() {
        SuspectModel model;
        const Ranking ranking{.functions = {{.function = "f", .rank = 1},
                                            {.function = "g", .rank = 3, .tied = 2},
                                            {.function = "h", .rank = 3, .tied = 2}}};
        model.show({.ranking = std::make_shared<const Ranking>(ranking)}, {},
                   {.shape = SuspectTree::Shape::Functions});
        QCOMPARE(rowsOf(model, {}, SuspectModel::RankColumn), QStringList({"1", "2–3", "2–3"}));
    }

    void rulingOutIsReversible() {
        showMadeUp();
        press(Qt::Key_2, Qt::ControlModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rowsOf(*tree()->model()), QStringList({"f1", "f2", "f0", "f4"}));
        QVERIFY(tree()->model()->index(3, 0).data(Qt::FontRole).value<QFont>().strikeOut());
        QCOMPARE(selectedSuspect(), "f1");

        press(Qt::Key_End);
        QVERIFY(textOf("evidence").contains("You ruled this out."));
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rowsOf(*tree()->model()).first(), "f4");
        QVERIFY(m_panes->session.annotations().empty());

        find<QTreeWidget>()->topLevelItem(1)->setCheckState(0, Qt::Checked);
        QCOMPARE(rowsOf(*tree()->model()).last(), "f4");
    }

    void theSourceIsWalkedByHeatTextAndOverview() {
        showMadeUp();
        auto* source = find<SourceView>();
        QVERIFY(source->markersAtLine(200) & (1U << (SourceView::heatLevels - 1)));
        press(Qt::Key_F8);
        QCOMPARE(source->cursorLine(), 202);
        QCOMPARE(selectedSuspect(), "Line 202");
        press(Qt::Key_F8, Qt::ShiftModifier);
        press(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(source->cursorLine(), 100);

        press(Qt::Key_F, Qt::ControlModifier);
        type("line35");
        QCOMPARE(source->cursorLine(), 350);
        press(Qt::Key_Return);
        QCOMPARE(source->cursorLine(), 351);
        press(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(source->cursorLine(), 350);
        press(Qt::Key_Escape);
        QVERIFY(source->hasFocus());
        press(Qt::Key_Tab);
        QVERIFY(!source->hasFocus());

        QTest::mouseClick(find<HeatStrip>(), Qt::LeftButton);
        QCOMPARE(source->cursorLine(), 201);
    }

    void hotLinesSkipWhatIsRuledOut() {
        showMadeUp();
        m_panes->session.annotate(
            {.path = "llvm/File0.cpp", .function = "f4", .line = 202, .ruledOut = true});
        press(Qt::Key_F8);
        QCOMPARE(find<SourceView>()->cursorLine(), 203);
    }

    void aLineUnderGitShowsItsCommits() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const QString folder = m_home.filePath("my pass");
        writeFile(folder + "/Pass.cpp", "int wrong;\n");
        for (const QStringList& step : {QStringList{"init"}, {"add", "."}, {"commit", "-m", "Add a <b>pass"}})
            runChecked(
                {"git", QStringList{"-C", folder, "-c", "user.name=Ada", "-c", "user.email=a@b"} + step});
        ToolchainSpec{.name = "mine", .plugin = folder}.remember();
        m_panes->session.show(
            {.snapshot = {.toolchain = "mine", .failure = Failure{.stack = {{"plugin/Pass.cpp", "run", 1}}}},
             .sources = {{"plugin/Pass.cpp", pack("int wrong;\n")}}});
        QTRY_VERIFY_WITH_TIMEOUT(find<TextView>("commits")->isVisible(), 60'000);
        QVERIFY(textOf("commits").endsWith("Ada  Add a <b>pass"));
    }

    void heatFollowsTheLatestScores() {
        SourceView view;
        view.setSource("a\nb\nc\n");
        view.setHeat(madeUpRanking({0, 1}, 1, 1), "llvm/File0.cpp");
        view.setHeat(madeUpRanking({1, 2}, 1, 1), "llvm/File0.cpp");
        QCOMPARE(view.markersAtLine(0), 0U);
        QCOMPARE(view.markersAtLine(1), 1U << (SourceView::heatLevels - 1));
        QCOMPARE(view.markersAtLine(2), 1U << 2);
    }

    void heatIsOrderedByLightnessAlone() {
        for (const QPalette& palette : {QPalette(Qt::lightGray), QPalette(QColor(50, 50, 50))}) {
            int previous = 0;
            for (int level = 0; level < SourceView::heatLevels; ++level) {
                const int contrast = std::abs(qGray(SourceView::heatColour(palette, level).rgb()) -
                                              qGray(palette.color(QPalette::Base).rgb()));
                QCOMPARE_GT(contrast, previous);
                previous = contrast;
            }
        }
    }

    void aSelectedRunStaysSelectedAsOthersArrive() {
        RunModel model;
        const QAbstractItemModelTester tester(&model);
        QTableView table;
        table.setModel(&model);
        Snapshot snapshot;
        addMadeUpRuns(snapshot, 20);
        model.show(snapshot, {});
        table.selectRow(5);
        const std::shared_ptr<const Run> selected = model.run(5);
        addMadeUpRuns(snapshot, 40);
        model.show(snapshot, {});
        QCOMPARE(table.verticalHeader()->count(), 30);
        QCOMPARE(model.run(table.currentIndex().row()), selected);
        QVERIFY(std::ranges::is_sorted(rowsOf(model, {}, RunModel::SimilarityColumn), std::greater()));

        model.show(snapshot, {RunVerdict::SameFailure, Origin::Branch});
        model.sort(RunModel::NumberColumn, Qt::AscendingOrder);
        QCOMPARE(rowsOf(model).mid(0, 3), QStringList({"4", "10", "16"}));
        QVERIFY(!table.selectionModel()->hasSelection());
    }

    void fittestSequencesStandInForRuns() {
        Snapshot snapshot{.sequence = QStringList(20, "dce")
                                      << "sroa" << "gvn" << "licm<allowspeculation>" << "dse"};
        snapshot.sequences.fittest = {
            {.pipeline = QString("dce,").repeated(20) + "loop(licm<allowspeculation>),sroa,gvn,adce",
             .fitness = 0.5}};
        m_panes->session.show({.snapshot = snapshot});
        auto* runs = find<QTableView>("runs");
        QCOMPARE(rowsOf(*runs->model(), {}, RunModel::ChangeColumn),
                 QStringList("(20 kept) ↔licm sroa gvn −dse +adce"));
        runs->selectRow(0);
        QVERIFY(textOf("runDetails").contains("dce dce ↔licm"));
    }

    void aPaneBehindAnotherWaits() {
        QMainWindow window;
        std::array<QDockWidget*, 2> docks{};
        for (QDockWidget*& dock : docks) {
            dock = new QDockWidget;
            dock->setWidget(new FailurePane(m_panes->session, m_panes->selection));
            window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        }
        window.tabifyDockWidget(docks[0], docks[1]);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCoreApplication::processEvents();
        showMadeUp();
        QCOMPARE(docks[1]->findChild<TextView*>()->toPlainText().trimmed(), "Crash");
        QVERIFY(docks[0]->findChild<TextView*>()->toPlainText().isEmpty());
        docks[0]->raise();
        QTRY_COMPARE(docks[0]->findChild<TextView*>()->toPlainText().trimmed(), "Crash");
    }

    void oddTextStaysText() {
        const QString odd = "<b>bold</b> &amp; <img src=x> `%1";
        const Suspect suspect{.path = odd,
                              .function = odd,
                              .line = 1'000'000,
                              .score = qQNaN(),
                              .reasons = {Message::verbatim(odd)}};
        const Ranking ranking{.functions = {suspect}, .lines = {suspect}};
        SavedInvestigation investigation = madeUpInvestigation(std::make_shared<const Ranking>(ranking), 0);
        investigation.snapshot.failure = {.signature = {Signature::Cause::FatalError, odd},
                                          .stack = {{odd, odd, -5}}};
        investigation.snapshot.toolchain = odd;
        investigation.snapshot.sequence = {odd};
        investigation.snapshot.sequences.fittest = {{.pipeline = "((("}};
        m_panes->session.show(investigation);
        for (const char* name : {"failure", "evidence", "failingSequence"})
            QVERIFY2(textOf(name).contains(odd.left(17)), name);
        QCOMPARE(find<QLabel>("sourcePath")->text(), odd);
        QCOMPARE(find<QTableView>("runs")->model()->rowCount(), 1);
        QVERIFY(!m_panes->window.grab().isNull());
        press(Qt::Key_G, Qt::ControlModifier);
        QTRY_COMPARE(find<QLabel>("sourceMessage")->text(),
                     "This investigation ended before the guilty pass was found.");
    }

    void linksLeadToSource() {
        TextView view("view");
        view.setSpans({{"at "}, {.text = "here", .path = "llvm/a.cpp", .line = 7}});
        const QSignalSpy requests(&view, &TextView::sourceRequested);
        view.show();
        QTest::keyClick(&view, Qt::Key_Tab);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(requests.value(0), QVariantList({"llvm/a.cpp", 7}));
    }

    void theSidesOfAComparisonStayLevel() {
        IrComparison comparison;
        comparison.compare("a\nb\nc\nd", "a\nx\ny\nz\nc", "@@ -1,4 +1,5 @@\n a\n-b\n+x\n+y\n+z\n c\n-d\n");
        const auto rowOf = [&](const char* side, int line) {
            return comparison.findChild<IrView*>(side)->SendScintilla(IrView::SCI_VISIBLEFROMDOCLINE, line);
        };
        QCOMPARE(rowOf("irBefore", 2), 4);
        QCOMPARE(rowOf("irAfter", 4), 4);
        comparison.stepThroughChanges(1);
        QCOMPARE(comparison.findChild<IrView*>("irBefore")->cursorLine(), 4);
    }

    void readsARealInvestigation() {
        QVERIFY(m_panes->search("wrong-code", 150));
        const Session& session = m_panes->session;
        const Suspect best = session.snapshot().ranking->functions.front();
        QVERIFY(textOf("failure").contains("Expected\t"));
        QVERIFY(textOf("evidence").startsWith(best.function));
        QCOMPARE(find<SourceView>()->text(), session.sourceText(best.path));
        QTRY_VERIFY_WITH_TIMEOUT(find<IrView>("irBefore")->text().contains("srem"), 60'000);
        QVERIFY(find<IrView>("irAfter")->text().contains("sub"));

        find<QComboBox>("runKinds")->setCurrentText("Programs");
        find<QTableView>("runs")->selectRow(find<RunModel>()->rowCount() - 1);
        QVERIFY(find<RunModel>()
                    ->index(0, RunModel::SimilarityColumn)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains(" / "));
        QVERIFY(tree()
                    ->currentIndex()
                    .siblingAtColumn(SuspectModel::ScoreColumn)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains(" / "));
        QTRY_VERIFY_WITH_TIMEOUT(textOf("runDetails").contains("only the failing run executed"), 60'000);
        QVERIFY(textOf("runDetails").contains("\n-"));
        const QSignalSpy requests(&m_panes->selection, &Selection::sourceRequested);
        QTest::keyClick(find<TextView>("runDetails"), Qt::Key_Tab);
        QTest::keyClick(find<TextView>("runDetails"), Qt::Key_Return);
        QCOMPARE(requests.size(), 1);
        QCOMPARE(find<SourceView>()->cursorLine(), requests[0][1].toInt());

        press(Qt::Key_M, Qt::ControlModifier);
        type("Sign?");
        press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        type("Old bug");
        QVERIFY(textOf("evidence").contains("Sign?"));
        m_panes->session.open(Store::defaultPath());
        QTRY_COMPARE_WITH_TIMEOUT(find<QPlainTextEdit>("note")->toPlainText(), "Old bug", 60'000);
        QVERIFY(textOf("evidence").contains("Sign?"));

        find<QAction>("chooseEditor")->trigger();
        find<QInputDialog>()->setTextValue(QString("cp {file} \"%1\"").arg(m_home.filePath("line {line}")));
        find<QInputDialog>()->accept();
        find<QAction>("openInEditor")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_home.filePath(QString("line %1").arg(best.line))), 60'000);
    }

    void gdbStopsInTheGuiltyInvocation() {
        if (QStandardPaths::findExecutable("gdb").isEmpty())
            QSKIP("gdb is not installed");
        // GVN runs on a harmless function first, and the stack's outer lines run there too.
        const QString input = m_home.filePath("two.ll");
        writeFile(input,
                  "define void @first() {\n  ret void\n}\n" + readFile(bundledExample("crash").inputPath));
        m_panes->session.start({.inputPath = input, .arguments = {"-passes=gvn<pre>"}, .evaluations = 1});
        QTRY_VERIFY_WITH_TIMEOUT(!m_panes->session.isBusy(), 300'000);
        const Snapshot& snapshot = m_panes->session.snapshot();
        QCOMPARE(snapshot.guiltyInvocation, 1);
        const auto frame = std::ranges::find_if(snapshot.failure->stack, [](const SourcePlace& place) {
            return place.function.endsWith("GVNPass::run");
        });
        QVERIFY(frame != snapshot.failure->stack.end());
        m_panes->selection.showSource(frame->path, frame->line);
        press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QGuiApplication::clipboard()->text().startsWith("gdb "), 300'000);

        const ProcessResult gdb = runProcess({.program = "sh",
                                              .arguments = {"-c", QGuiApplication::clipboard()->text()},
                                              .input = "continue\nkill\n",
                                              .timeLimit = std::chrono::seconds(200)});
        const QString output = gdb.output;
        QVERIFY2(output.count(QString("at %1:%2\n").arg(frame->path).arg(frame->line)) == 1,
                 qPrintable(output));
        QVERIFY2(output.contains("SIGABRT"), qPrintable(output));
    }
};

QTEST_MAIN(PanesTest)
#include "PanesTest.moc"
