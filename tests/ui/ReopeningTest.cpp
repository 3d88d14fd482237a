#include "core/store/Store.h"
#include "core/support/Files.h"
#include "tests/support/WindowUser.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/PipelineDialog.h"
#include "ui/library/PickDialog.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/SourceView.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTimer>

using namespace culprit;

/// Somebody is sent an investigation.
class ReopeningTest : public WindowUser {
    Q_OBJECT

    QString send(const SavedInvestigation& investigation) {
        const QString path = m_home.filePath(QString("来信 %1.culprit").arg(++m_sent));
        writeFile(path, asStoreFile(investigation));
        return path;
    }

    /// Waits for a question, answers it, and returns its text.
    QString answer(bool agree) {
        if (!QTest::qWaitFor([this] { return find<QMessageBox>() != nullptr; }, patience))
            return {};
        const QPointer box = find<QMessageBox>();
        const QString question = box->text();
        (agree ? box->findChild<QAbstractButton*>("confirm") : box->button(QMessageBox::Cancel))->click();
        return QTest::qWaitFor([&] { return box.isNull(); }) && activate() ? question : QString();
    }

    SavedInvestigation m_crash;
    int m_sent = 0;

private slots:
    void initTestCase() {
        const Example example = bundledExample("crash");
        const QString input = m_home.filePath("theirs.ll");
        writeFile(input, readFile(example.inputPath));
        m_crash = investigateAndSave(m_home.filePath("theirs.db"),
                                     {.inputPath = input,
                                      .arguments = example.arguments,
                                      .seed = 7,
                                      .budgetSeconds = 120,
                                      .evaluations = 60},
                                     Toolchain::prepare());
        QVERIFY(m_crash.snapshot.ranking);
        // Here the path that it names holds something else.
        writeFile(input, "not IR");
    }
    void init() { QVERIFY(openWindow()); }
    void cleanup() { forgetWindow(); }

    void readsAndPassesOnAFileWithoutItsToolchain() {
        SavedInvestigation theirs = m_crash;
        theirs.snapshot.toolchain = "their-checkout";
        theirs.annotations = {{.text = "<b>Look</b> at the split"}};
        const QString path = send(theirs);
        const QByteArray received = readFile(path);
        QVERIFY(reopens(path));
        QVERIFY(shownText("failure").startsWith("Crash in gvn"));
        QVERIFY(shownText("evidence").contains(theirs.snapshot.ranking->functions[0].function));
        QVERIFY(find<SourceView>()->lines() > 100);
        QVERIFY(shownText("offer").isEmpty());

        click("export");
        QTRY_VERIFY(find<ExportDialog>()->findChild<QPlainTextEdit*>()->toPlainText().contains("indirectbr"));
        find<ExportDialog>()->close();
        click("pipeline");
        QVERIFY(answer(false).contains("their-checkout"));
        QVERIFY(!session().toolchain() && !find<PipelineDialog>());

        QTimer::singleShot(0, this, [this] {
            find<QFileDialog>()->findChild<QLineEdit*>()->setText(m_home.filePath("onward"));
            find<QDialog>("QFileDialog")->accept();
        });
        click("saveCopy");
        QTRY_VERIFY(shownText("message").contains("onward.culprit"));
        QCOMPARE(readFile(path), received);
        QVERIFY(reopens(m_home.filePath("onward.culprit")));
        QCOMPARE(session().annotations().at(0).text, theirs.annotations[0].text);

        click("pipeline");
        answer(true);
        QTRY_VERIFY_WITH_TIMEOUT(find<PipelineDialog>(), patience);
    }

    void runsTheStoredInput_data() {
        QTest::addColumn<bool>("reduces");
        QTest::newRow("start") << false;
        QTest::newRow("reduce") << true;
    }

    void runsTheStoredInput() {
        QFETCH(bool, reduces);
        QVERIFY(reopens(send(m_crash)));
        QVERIFY(find<QLineEdit>("input")->text().isEmpty());
        click(QTest::currentDataTag());
        QTRY_VERIFY_WITH_TIMEOUT(session().storePath() == Store::defaultPath(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().compilation || !session().isBusy(), patience);
        QVERIFY2(snapshot().compilation, qPrintable(session().error().english()));
        QCOMPARE(session().request().seed, 7);
        QCOMPARE(snapshot().compilation->input.contains("%accumulator, 1"), !reduces);
        QVERIFY(m_window->windowTitle().startsWith("theirs.ll"));
    }

    void asksBeforeRunningTheirScript() {
        const QString mark = m_home.filePath("ran");
        SavedInvestigation theirs = m_crash;
        theirs.request.oracle = OracleKind::Script;
        theirs.request.oracleScript = m_home.filePath("oracle.sh");
        writeFile(theirs.request.oracleScript, "#!/bin/sh\ntouch '" + mark.toUtf8() + "'\nexit 1\n");
        QFile::setPermissions(theirs.request.oracleScript, QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(reopens(send(theirs)));
        for (const char* button : {"start", "goOn", "reduce", "pipeline", "fix"}) {
            click(button);
            QVERIFY2(answer(false).contains("oracle.sh"), button);
            QVERIFY(finishes());
            QVERIFY(!session().toolchain() && !QFile::exists(mark));
        }
        click("goOn");
        answer(true);
        QTRY_VERIFY_WITH_TIMEOUT(session().toolchain() && !session().isBusy(), patience);
        QVERIFY(shownText("failure").startsWith("Crash in gvn"));

        // Their script and their arguments are not used on the next input.
        QTest::keyClicks(find<QLineEdit>("input"), "mine.ll\r");
        QCOMPARE(session().request().oracle, OracleKind::Auto);
        QCOMPARE(session().request().arguments, QStringList());
    }

    void asksWhollyInChinese() {
        SavedInvestigation theirs = m_crash;
        theirs.request.oracle = OracleKind::Script;
        theirs.request.oracleScript = "/1. 2";
        QVERIFY(reopens(send(theirs)));
        choose("language:zh_CN");
        click("goOn");
        QTRY_VERIFY_WITH_TIMEOUT(find<QMessageBox>(), patience);
        const QString question = find<QMessageBox>()->text();
        const QString shown = question + withoutMnemonic(find<QAbstractButton>("confirm")->text());
        QVERIFY2(question.contains("/1. 2") && !shown.contains(QRegularExpression("[a-z]")),
                 qPrintable(shown));
    }

    void offersToContinueWhatWasInterrupted() {
        SavedInvestigation interrupted = m_crash;
        interrupted.snapshot.status = Status::Running;
        interrupted.request.evaluations = 90;
        QVERIFY(reopens(send(interrupted)));
        QVERIFY(shownText("offer").contains("cut short"));
        click("offerAction");
        QVERIFY(finishes());
        QCOMPARE_GT(snapshot().totals.evaluations, m_crash.snapshot.totals.evaluations);
        QVERIFY(!snapshot().stopped && shownText("offer").isEmpty());
    }

    void choosesAmongSeveral() {
        const QString path = send(m_crash);
        SavedInvestigation second = m_crash;
        second.request.seed = 8;
        Store(path, Store::Access::Write).add(second);
        drop(path);
        QTRY_VERIFY(find<PickDialog>());
        auto* list = find<PickDialog>()->findChild<QAbstractItemView*>("investigations");
        QTRY_COMPARE(list->model()->rowCount(), 2);
        list->setCurrentIndex(list->model()->index(1, 0));
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(finishes());
        QCOMPARE(session().storePath(), path);
        QCOMPARE(session().request().seed, 7);
    }

    void aBadFileLeavesWhatIsOpen() {
        QVERIFY(reopens(send(m_crash)));
        writeFile(m_home.filePath("damaged.culprit"), "This is no database, whatever its name says.");
        for (const char* name : {"damaged.culprit", "missing.culprit"}) {
            drop(m_home.filePath(name));
            QTRY_VERIFY(shownText("message").contains(name));
            QVERIFY(shownText("failure").startsWith("Crash in gvn"));
        }
    }
};

QTEST_MAIN(ReopeningTest)

#include "ReopeningTest.moc"
