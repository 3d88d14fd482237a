#include "core/autosave/Trust.h"
#include "core/inspect/Editor.h"
#include "core/inspect/GdbCommand.h"
#include "core/inspect/IrChanges.h"
#include "core/inspect/IrTokens.h"
#include "core/inspect/LineHistory.h"
#include "core/inspect/PassChanges.h"
#include "core/support/Files.h"
#include "core/support/Key.h"
#include "core/support/LineDiff.h"
#include "core/support/Process.h"
#include "core/toolchain/Toolchain.h"

#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace culprit;

class InspectTest : public QObject {
    Q_OBJECT

private slots:
    void irIsCutIntoKinds_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("instruction") << "  %a = add nsw i8 %x, -1 ; add" << "%oat%1;";
        QTest::newRow("label") << "for.body:" << ":";
        QTest::newRow("quotes") << R"(@"a;b" = constant [2 x i8] c"%;")" << "@o1tt1";
        QTest::newRow("unfinished") << "call @\"名" << "o@";
    }

    void irIsCutIntoKinds() {
        QFETCH(QString, line);
        QString whole;
        QString found;
        for (const IrToken& token : irTokens(line)) {
            whole += token.text;
            found += " ;ot%@1a:"[static_cast<int>(token.kind)];
        }
        QCOMPARE(whole, line);
        QTEST(found.remove(' '), "kinds");
    }

    void changesAreReadFromADiff() {
        const QStringList before = QString("a b c d e f g h i j k").split(' ');
        const QStringList after = QString("new a b c d e f g h x k").split(' ');
        QCOMPARE(changesIn(lineDiff(before, after)), (std::vector<Change>{{0, 0, 0, 1}, {8, 2, 9, 1}}));
    }

    void aFileNameIsOneWordForTheEditor() {
        const QString file = "/my 源/{line}; $x.cpp";
        QCOMPARE(editorWords(R"("/opt/my editor" --goto {file}:{line})", file, 7),
                 QStringList({"/opt/my editor", "--goto", file + ":7"}));
        QCOMPARE(editorWords("edit", file, 7), QStringList({"edit", file}));
        QVERIFY_THROWS_EXCEPTION(InputError, startEditor("/no/such/editor", file, 7));
        QVERIFY_THROWS_EXCEPTION(InputError, startEditor("{file}", "/bin/true", 7));
    }

    void aLineIsFollowedThroughItsCommits() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const QTemporaryDir folder;
        const QString file = folder.filePath("lib/源 1.cpp");
        const auto commit = [&](const QByteArray& text, const QString& message) {
            writeFile(file, text);
            for (const QStringList& step : {QStringList{"init"}, {"add", "."}, {"commit", "-m", message}})
                runChecked(
                    {"git",
                     QStringList{"-C", folder.path(), "-c", "user.name=Ada", "-c", "user.email=a@b"} + step});
        };
        writeFile(file, "one\n");
        QVERIFY(lastCommits(file, 1, "one").empty());
        commit("one\ntwo\nthree\n", "Begin");
        commit("one\n2\nthree\n", "Use a digit");
        commit("one\n2\nthree\nfour\n", "Go on");
        writeFile(file, "zero\none\n2\nthree\nfour\n");

        const std::vector<Commit> commits = lastCommits(file, 3, "2\n");
        QCOMPARE(commits.size(), 2);
        QCOMPARE(commits[0].subject, "Use a digit");
        QCOMPARE(commits[1].author, "Ada");
        QVERIFY(lastCommits(file, 1, "zero").empty());
        QVERIFY(lastCommits(file, 3, "as it was ranked").empty());
    }

    void passesAreMarkedAgainstTheFailingOnes() {
        QString marked;
        for (const auto& [name, kind] :
             passChanges(QString("a b c d e").split(' '), QString("b x d a a").split(' ')))
            marked += " ~+-"[static_cast<int>(kind)] + name;
        QCOMPARE(marked, " b-c+x d-e+a~a");
    }

    void onlyTheLatestInputsForGdbAreKept() {
        Toolchain::prepare();
        const QTemporaryDir data;
        qputenv("XDG_DATA_HOME", QFile::encodeName(data.path()));
        const QDir folder(dataFolder() + "/reproducers");
        writeFile(folder.filePath("mine.ll"), "mine");
        for (int number = 0; number < 2 * keptGdbInputs; ++number)
            writeFile(folder.filePath(keyOf(QByteArray::number(number)) + ".ll"), "old");
        const Job job{"new", {"-passes=gvn"}};
        const SavedInvestigation saved{
            .snapshot = {.failure = Failure{}, .compilation = job, .reproducer = job}};
        QCOMPARE(readFile(gdbCommand("mine.db", saved, "llvm/a.cpp", 1).last()), "new");
        QVERIFY(folder.exists("mine.ll"));
        QCOMPARE(folder.entryList(QDir::Files).size(), keptGdbInputs + 1);
    }

    void aStrangersWordsStayOutOfGdb() {
        Toolchain::prepare();
        const Job job{"", {"-passes=gvn", "-load-pass-plugin=theirs.so"}};
        const SavedInvestigation theirs{
            .snapshot = {.failure = Failure{}, .compilation = job, .reproducer = job}};
        QVERIFY_THROWS_EXCEPTION(Untrusted, gdbCommand("sent.culprit", theirs, "llvm/a.cpp", 1));
        SavedInvestigation harmless = theirs;
        harmless.snapshot.compilation = harmless.snapshot.reproducer = {"", {"-passes=gvn"}};
        QVERIFY_THROWS_EXCEPTION(InputError, gdbCommand("sent.culprit", harmless, "llvm/a.cpp' if 1", 1));
    }
};

QTEST_MAIN(InspectTest)
#include "InspectTest.moc"
