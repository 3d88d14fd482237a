#include "core/json/SnapshotJson.h"
#include "core/store/Store.h"
#include "core/support/Files.h"
#include "tests/support/OtherVerdicts.h"
#include "tests/support/WindowUser.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/PipelineDialog.h"
#include "ui/toolchain/FixDialog.h"
#include "ui/widgets/SourceView.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScopeGuard>
#include <QTableView>
#include <QTreeView>

#include <sys/prctl.h>
#include <sys/wait.h>

using namespace culprit;

class WindowTest : public WindowUser {
    Q_OBJECT

    /// Calls `act` once, as soon as a running search has a ranking.
    void onceRanked(const std::function<void()>& act) {
        auto* listener = new QObject(m_window.get());
        connect(&session(), &Session::changed, listener, [this, listener, act] {
            if (snapshot().ranking && session().canStop()) {
                session().disconnect(listener);
                act();
            }
        });
    }

    void retype(const QString& name, const QString& text) {
        find<QLineEdit>(name)->selectAll();
        QTest::keyClicks(find<QLineEdit>(name), text);
    }

    QString fileWith(const QString& name, const QByteArray& content) {
        QString path = m_home.filePath(name);
        writeFile(path, content);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

private slots:
    void initTestCase() { Toolchain::prepare(); }
    void init() { QVERIFY(openWindow()); }
    void cleanup() { forgetWindow(); }

    void triagesACrash() {
        bool sawSuspectsLive = false;
        auto* suspects = find<QTreeView>("suspects");
        onceRanked([&] { sawSuspectsLive = suspects->model()->rowCount() > 0; });
        click("sequence");
        QVERIFY(finishes());
        QCOMPARE(snapshot().status, Status::Localized);
        QVERIFY(sawSuspectsLive);
        QCOMPARE(m_window->size(), QSize(1366, 700));

        const Suspect first = snapshot().ranking->functions[0];
        QVERIFY(shownText("failure").startsWith("Crash in indvars"));
        QVERIFY(shownText("failingSequence").contains("loop-rotate → indvars (guilty)"));
        QVERIFY(shownText("conclusion").contains(first.function));
        QVERIFY(shownText("evidence").contains(first.function));
        auto* source = find<SourceView>();
        QVERIFY(isInSight(source) && isInSight(suspects) && !isInSight(find<QTableView>("runs")));
        QCOMPARE(source->text().toUtf8(), readFile(session().sourceFile(first.path)));
        QCOMPARE_LT(source->firstVisibleLine(), first.line);
        QCOMPARE_GT(source->firstVisibleLine() + source->SendScintilla(SourceView::SCI_LINESONSCREEN),
                    first.line - 1);

        press(Qt::CTRL | Qt::Key_2);
        press(Qt::CTRL | Qt::Key_D);
        QTRY_VERIFY(shownText("evidence").contains(snapshot().ranking->functions[1].function));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        QTest::keyClicks(QApplication::focusWidget(), "Padding again");
        press(Qt::CTRL | Qt::ALT | Qt::Key_7);
        QTRY_COMPARE(find<QTableView>("runs")->model()->rowCount(), snapshot().totals.passing);
        QCOMPARE(QApplication::focusWidget(), find<QTableView>("runs"));

        // The next day.
        QVERIFY(openWindow());
        auto* recent = find<QAbstractItemView>("investigations");
        QTRY_COMPARE(recent->model()->rowCount(), 1);
        recent->setCurrentIndex(recent->model()->index(0, 0));
        QTest::keyClick(recent, Qt::Key_Return);
        QVERIFY(finishes());
        QVERIFY(shownText("failure").startsWith("Crash in indvars"));
        QCOMPARE(session().annotations().size(), 2);
        QCOMPARE(session().annotations().back().text, "Padding again");
    }

    void checksAFix() {
        click("crash");
        QVERIFY(finishes());
        const qint64 id = *snapshot().id;
        // Reopened, it has neither a toolchain nor its failing variants.
        QVERIFY(openWindow());
        auto* recent = find<QAbstractItemView>("investigations");
        QTRY_VERIFY(recent->model()->rowCount() > 0);
        emit recent->activated(recent->model()->index(0, 0));
        QVERIFY(finishes());
        QCOMPARE(snapshot().id, id);
        click("fix");
        QTRY_VERIFY_WITH_TIMEOUT(find<FixDialog>(), patience);
        auto* editor = find<FixDialog>()->findChild<SourceView*>();
        QTRY_VERIFY(!editor->isReadOnly());
        QVERIFY(editor->findFirst("llvm::is_contained(successors(P), B)", false, true, false, true));
        QTest::keyClicks(editor,
                         "!isa<IndirectBrInst>(P->getTerminator()) && is_contained(successors(P), B)");
        click("checkFix");
        QTRY_VERIFY_WITH_TIMEOUT(!shownText("fixOutcome").isEmpty(), patience);
        QVERIFY2(shownText("fixOutcome").startsWith("No variant tried still fails."),
                 qPrintable(shownText("fixOutcome")));
    }

    void theFixDialogKeepsAnotherEditorsWork() {
        const auto dropEdits = qScopeGuard([] { Overlay({}).drop(); });
        Overlay({}).drop();
        const QString path = "llvm/lib/Transforms/Scalar/GVN.cpp";
        const Ranking ranking{.functions = {{.path = path, .function = "f", .line = 100}}};
        const QPointer dialog =
            new FixDialog({.snapshot = {.ranking = std::make_shared<const Ranking>(ranking)}},
                          Toolchain::prepare(), m_window.get());
        dialog->show();
        auto* editor = dialog->findChild<SourceView*>();
        QTRY_VERIFY(!editor->isReadOnly());
        const QString file = Overlay({}).editableFile(path);
        QTest::keyClicks(editor, "/* here */");
        writeFile(file, "/* there */" + readFile(file) + "/* at the end */\n");
        editor->setCursorPosition(0, 0);
        QTest::keyClicks(editor, "/* clash */");

        dialog->reject();
        QVERIFY(dialog->isVisible() && shownText("fixOutcome").contains("Both versions"));
        for (const char* edit : {"/* here */", "/* there */", "/* at the end */", "/* clash */"})
            QCOMPARE(readFile(file).count(edit), 1);
        QCOMPARE(editor->text().toUtf8(), readFile(file));

        QTest::keyClicks(editor, "/* afterwards */");
        writeFile(file, readFile(file) + "/* last */\n");
        dialog->reject();
        QTRY_VERIFY(!dialog);
        QVERIFY(readFile(file).startsWith("/* afterwards */") && readFile(file).endsWith("/* last */\n"));
    }

    void takesAReportToAWriteUp() {
        const QString ir = readFile(bundledExample("crash").inputPath);
        QGuiApplication::clipboard()->setText("Run `opt -passes=dce` on\n```\n" + ir + "```");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(finishes());
        QVERIFY(shownText("notice").contains("with -passes=dce from line 1"));
        QVERIFY(m_window->windowTitle().startsWith("Pasted report"));

        click("correctNotice");
        QVERIFY(find<QDialog>()->findChild<QPlainTextEdit*>()->toPlainText().contains("indirectbr"));
        find<QDialog>()->findChild<QLineEdit*>()->setText("-passes=lower-expect,gvn");
        find<QDialog>()->accept();
        QVERIFY(finishes());
        QCOMPARE(snapshot().guiltyStep, 1);

        click("pipeline");
        const auto* passes = find<PipelineDialog>()->findChild<QListWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(passes->currentItem(), patience);
        QCOMPARE(passes->currentItem()->text(), "2  gvn @step (guilty)");

        click("reduce");
        QVERIFY(finishes());
        click("export");
        const auto* issue = find<ExportDialog>()->findChild<QPlainTextEdit*>();
        QTRY_VERIFY(issue->toPlainText().contains("indirectbr"));
        QVERIFY(!issue->toPlainText().contains("%accumulator, 1"));
    }

    void pausesResumesAndSearchesLonger() {
        onceRanked([this] { click("goOn"); });
        click("sequence");
        QVERIFY(finishes());
        QVERIFY(shownText("status").startsWith("Paused"));
        QVERIFY(!shownText("evidence").isEmpty());
        const qint64 id = *snapshot().id;
        QCOMPARE(toJson(Store(Store::defaultPath(), Store::Access::Read).load(id).snapshot),
                 toJson(snapshot()));

        for (const char* offer : {"Resume", "Search longer"}) {
            const RunLog before = snapshot().log;
            QCOMPARE(find<QAbstractButton>("goOn")->text(), offer);
            click("goOn");
            QVERIFY(finishes());
            QVERIFY(shownText("status").startsWith("Finished"));
            QCOMPARE(snapshot().id, id);
            QCOMPARE_GT(snapshot().log.runs.size(), before.runs.size());
            QCOMPARE(snapshot().log.runs.first()->description, before.runs.first()->description);
        }
    }

    void closingMidSearchSavesAndLeavesNothing() {
        // Orphans become children of this process, so they too are seen.
        QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
        const QTemporaryDir temporary;
        const auto restore =
            qScopeGuard([path = QDir::tempPath()] { qputenv("TMPDIR", QFile::encodeName(path)); });
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        const Example example = bundledExample("sequence");
        QGuiApplication::clipboard()->setText(
            QString("`opt '%1'`\n```\n%2```").arg(example.arguments[0], readFile(example.inputPath)));
        std::optional<qint64> id;
        onceRanked([&] {
            id = snapshot().id;
            QVERIFY(!QDir(temporary.path()).isEmpty());
            m_window->close();
        });
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(id, patience);
        closeWindow();

        QVERIFY(QDir(temporary.path()).isEmpty());
        QTRY_COMPARE(waitpid(-1, nullptr, WNOHANG), -1);
        Store store(Store::defaultPath(), Store::Access::Read);
        QCOMPARE(store.entries().back().state, Store::State::Stopped);
        QVERIFY(store.load(*id).snapshot.ranking);
    }

    void everyExampleFails_data() {
        QTest::addColumn<QStringList>("phrases");
        QTest::newRow("crash") << QStringList{"Crash in gvn", "GVN.cpp:"};
        QTest::newRow("invalid-ir") << QStringList{"Invalid IR in loop-interchange", "does not dominate"};
        QTest::newRow("hang") << QStringList{"Hang in instcombine"};
        QTest::newRow("wrong-code") << QStringList{"Wrong code in instcombine", "Inputs\t", "Expected\t",
                                                   "Actual\t"};
        QTest::newRow("wrong-output") << QStringList{"Wrong code in indvars", "credit: 2", "credit: 3",
                                                     "breaks the IR's rules\nBehaviour of @main"};
    }

    void everyExampleFails() {
        QFETCH(QStringList, phrases);
        click(QTest::currentDataTag());
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().guiltyStep || !session().isBusy(), patience);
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
        QVERIFY(shownText("conclusion").startsWith(snapshot().message.english()));
        QCOMPARE(find<QTreeView>("suspects")->model()->rowCount(), 0);
    }

    void asksLlcAndShowsItsCrash() {
        press(Qt::ALT | Qt::Key_2);
        retype("input", fileWith("sum.ll", verdicts::backEndCrash));
        retype("arguments", "-O1");
        find<QComboBox>("tool")->setCurrentText("llc");
        click("start");
        QVERIFY(finishes());
        const qint64 id = *snapshot().id;

        QVERIFY(openWindow());
        auto* recent = find<QAbstractItemView>("investigations");
        QTRY_COMPARE(recent->model()->index(0, 0).data().toLongLong(), id);
        emit recent->activated(recent->model()->index(0, 0));
        QVERIFY(finishes());
        for (const char* phrase :
             {"Crash in the back end", "llc -O1 reproducer.ll", "SelectCodeCommon  libLLVM"})
            QVERIFY2(shownText("failure").contains(phrase), qPrintable(shownText("failure")));
        QVERIFY(!find<QTextBrowser>("failure")->toHtml().contains("href"));
        for (const char* name : {"pipeline", "fix", "reduce", "resume", "copyGdbCommand"})
            QVERIFY2(!find<QAction>(name)->isEnabled(), name);
        QVERIFY(find<QAction>("export")->isEnabled());
        find<QAction>("copyCommand")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "llc -O1 reproducer.ll");

        QCOMPARE(find<QComboBox>("tool")->currentText(), "llc");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().id > id && !session().isBusy(), patience);
        QVERIFY(snapshot().failure->stage == Stage::BackEnd);
        m_window->start(bundledExample("crash").inputPath, {"-passes=dce"});
        QCOMPARE(session().request().tool, std::nullopt);
    }

    void blamesLlvmOnlyWhereItIsShownWrong() {
        m_window->start(fileWith("sum.c", verdicts::undefinedProgram), {"-O2"});
        QVERIFY(finishes());
        QVERIFY2(shownText("notice").startsWith("The program is at fault") &&
                     shownText("notice").contains("overflow"),
                 qPrintable(shownText("notice")));

        const auto judgeBy = [this](const QByteArray& script) {
            find<QComboBox>("oracle")->setCurrentText("My script");
            retype("script", fileWith("judge", script));
            find<QSpinBox>("budget")->setValue(1);
            m_window->start(fileWith("store.ll", verdicts::deadStore), {"-passes=dse"});
            return finishes();
        };
        QVERIFY(judgeBy(verdicts::brokenScript));
        QVERIFY2(shownText("notice").startsWith("Undecided"), qPrintable(shownText("notice")));
        QVERIFY(judgeBy(verdicts::objectingScript));
        QVERIFY(shownText("conclusion").startsWith("Unconfirmed"));
        QVERIFY(shownText("failure").startsWith("Unconfirmed change in dse"));
        QVERIFY(!(shownText("failure") + shownText("failingSequence")).contains("guilty"));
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
        press(Qt::ALT | Qt::Key_2);
        QTest::keyClicks(QApplication::focusWidget(), path + '\t');
        QTest::keyClicks(QApplication::focusWidget(), arguments + '\r');
        QVERIFY(finishes());
        QVERIFY2(shownText("notice").contains(phrase), qPrintable(shownText("notice")));
    }

    void argumentsSurviveTheField() {
        const QStringList arguments{"-passes=function(licm<allowspeculation>)", "-I/my 头文件",
                                    R"(-DNAME="a b")", "$HOME;*", R"(C:\it's)"};
        m_window->start("missing.c", arguments);
        QVERIFY(finishes());
        QTest::keyClick(find<QLineEdit>("arguments"), Qt::Key_End);
        QTest::keyClicks(find<QLineEdit>("arguments"), " -O2\r");
        QCOMPARE(session().request().arguments, arguments + QStringList("-O2"));
    }

    void aReportDoesNotInheritArguments() {
        m_window->start(bundledExample("crash").inputPath, {"-passes=dce"});
        QVERIFY(finishes());
        retype("input", "other.ll");
        QCOMPARE(find<QLineEdit>("arguments")->text(), "-passes=dce");
        retype("input", "report.md");
        QCOMPARE(find<QLineEdit>("arguments")->text(), "");
        retype("arguments", "-O2");
        retype("input", "another.md");
        QCOMPARE(find<QLineEdit>("arguments")->text(), "-O2");
    }

    void aDroppedFileReplacesTheSearch() {
        click("sequence");
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().id, patience);
        const QString path = "/reports/缺陷 1.ll";
        drop(path);
        QCOMPARE(find<QLineEdit>("input")->text(), path);
        QCOMPARE(QApplication::focusWidget(), find<QLineEdit>("arguments"));

        QTRY_VERIFY_WITH_TIMEOUT(Store(Store::defaultPath(), Store::Access::Read).entries().back().state !=
                                     Store::State::Running,
                                 patience);
        QCoreApplication::processEvents();
        QCOMPARE(session().state(), Session::State::Idle);
        QVERIFY(!snapshot().failure);
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
