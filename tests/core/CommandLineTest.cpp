#include "core/input/Examples.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ExampleText.h"
#include "tests/support/StockOpt.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

#include <csignal>
#include <sys/stat.h>

using namespace culprit;

namespace {

constexpr int patienceMilliseconds = 200'000;
/// Reproduces and isolates the failure, and no more.
const QString withoutSearch = "localize --json --evaluations 0 ";

/// What must not depend on how a file was saved.
QJsonObject repeatablePart(QJsonObject result) {
    QJsonObject search = result["search"].toObject();
    search.remove("seconds");
    result["search"] = search;
    result.remove("id");
    // It quotes the input, blank lines and all.
    result.remove("source");
    return result;
}

QString notesOf(const QJsonObject& result) {
    return result["notes"].toVariant().toStringList().join('\n');
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ProcessResult run(const QString& words) const { return m_user->run(words); }

    /// Throws unless the command succeeds.
    [[nodiscard]] QJsonObject result(const QString& words) const {
        return jsonOf({.output = runChecked(m_user->command(QProcess::splitCommand(words)))});
    }

    void checkSuspects(const QJsonArray& suspects, bool named) const {
        QVERIFY(!suspects.isEmpty());
        QCOMPARE_GE(suspects[0]["rank"].toInt(), 1);
        QJsonValue previous = suspects[0];
        for (const QJsonValue suspect : suspects) {
            QVERIFY(suspect["path"].toString().startsWith("llvm/"));
            QVERIFY(QFile::exists(m_toolchain.sourceFile(suspect["path"].toString())));
            QVERIFY(!named || !suspect["name"].toString().isEmpty());
            QCOMPARE_GT(suspect["line"].toInt(), 0);
            QVERIFY(suspect["score"].isDouble());
            QCOMPARE_GE(suspect["rank"].toInt(), previous["rank"].toInt());
            previous = suspect;
        }
    }

    /// Presses Ctrl-C once `isDue` holds, and checks that nothing is left behind.
    void interrupt(QProcess& process, const QString& words, const std::function<bool()>& isDue) const {
        startProcess(process, m_user->command(QProcess::splitCommand(words)));
        QVERIFY(QTest::qWaitFor(isDue, patienceMilliseconds));
        QVERIFY(m_user->processes().values().contains("opt"));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QTRY_COMPARE(m_user->processes().values(), QStringList());
        QCOMPARE(m_user->filesIn("scratch"), QStringList());
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    std::optional<UserFolder> m_user;

private slots:
    void init() {
        m_user.emplace();
        for (const Example& bundled : bundledExamples())
            m_user->add(QFileInfo(bundled.inputPath).fileName(), readFile(bundled.inputPath));
    }

    void localizesEveryExample_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("pass");
        QTest::newRow("sequence") << "crash" << "indvars";
        QTest::newRow("crash") << "crash" << "gvn";
        QTest::newRow("wrong-code") << "wrong-code" << "instcombine";
        QTest::newRow("wrong-output") << "wrong-code" << "indvars";
        QTest::newRow("invalid-ir") << "invalid-ir" << "loop-interchange";
        QTest::newRow("hang") << "hang" << "instcombine";
    }

    void localizesEveryExample() {
        const QJsonObject json = result(QString("localize --json --evaluations 40 --budget 600 --example ") +
                                        QTest::currentDataTag());
        QCOMPARE(json["status"].toString(), "localized");
        const QJsonValue failure = json["failure"];
        QTEST(failure["kind"].toString(), "kind");
        QTEST(failure["pass"].toString(), "pass");
        QVERIFY(!failure["signature"].toString().isEmpty());
        QCOMPARE(failure["flaky"], QJsonValue(false));
        QCOMPARE(failure["counterexample"]["expected"] != failure["counterexample"]["actual"],
                 failure["kind"] == "wrong-code");
        const QJsonValue search = json["search"];
        QCOMPARE_GT(search["passing"].toInt(), 0);
        QCOMPARE_LE(search["passing"].toInt(), search["evaluations"].toInt());
        QCOMPARE_LE(search["evaluations"].toInt(), 40);
        QCOMPARE_GT(search["seconds"].toDouble(), 0);
        checkSuspects(json["files"].toArray(), false);
        checkSuspects(json["functions"].toArray(), true);
        checkSuspects(json["lines"].toArray(), false);
        QCOMPARE(m_user->filesIn("scratch"), QStringList());
    }

    void saysWhenNoSequencePasses() {
        const QJsonObject json = result("localize crash.ll --json --method locseq --evaluations 20 --budget "
                                        "600 -- -passes=trigger-crash-module");
        QCOMPARE(json["status"].toString(), "no-witnesses");
        QCOMPARE(json["failure"]["kind"].toString(), "crash");
        QCOMPARE_GT(json["search"]["evaluations"].toInt(), 0);
        QCOMPARE(json["search"]["passing"], QJsonValue(0));
        QCOMPARE(json["files"], QJsonValue(QJsonArray()));
    }

    void saysWhenNothingFails() {
        const ProcessResult outcome = run("localize crash.ll --json -- -passes=dce");
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(jsonOf(outcome)["status"].toString(), "not-reproduced");
        QVERIFY(jsonOf(outcome)["message"].toString().contains("The optimizer finishes"));
        QCOMPARE(run("list").output, "");
    }

    void noticesAFlakyFailure() {
        const QByteArray list = QFile::encodeName(m_user->path("work/list"));
        QCOMPARE(mkfifo(list, S_IRWXU), 0);
        QProcess writer;
        startProcess(
            writer,
            {"sh", {"-c", "exec >list; rm list; touch list; echo malformed"}, {}, m_user->path("work")});
        const QJsonObject json =
            result(withoutSearch + "crash.ll -- -passes=extract-blocks -extract-blocks-file=list");
        endProcess(writer);
        QVERIFY(json["failure"]["signature"].toString().startsWith("Fatal error: Invalid line format"));
        QVERIFY(json["failure"]["flaky"].toBool());
    }

    void readsArguments_data() {
        QTest::addColumn<QString>("pass");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* words, const char* pass, const char* note = "") {
            QTest::newRow(words) << pass << note;
        };
        row("crash.ll -- -gvn", "gvn", "Read `-gvn` as");
        row("crash.ll -- -p module(function(gvn<no-pre>)) -mtriple aarch64 -enable-load-pre=false", "gvn");
        row("crash.ll -- -passes=gvn -S crash.ll -o out.ll", "gvn", "Ignored `-S -o out.ll`");
        row("wrong-code.ll -- -passes=instcombine -disable-output -verify-each -debug -debug-only "
            "instcombine",
            "instcombine", "-debug-only instcombine`");
        row("wrong-code.ll -- -passes=instcombine -h -version -print-passes", "instcombine",
            "-print-passes`");
        row("crash.ll -- -passes=gvn -print-on-crash-path=dump -pass-remarks-output remarks -time-trace "
            "-opt-bisect-print-ir-path=bisect -debugify-export=table",
            "gvn", "-time-trace");
        row("wrong-output.c -- -passes=sroa,indvars -c -o out.o -MD -MF out.d -save-temps -ftime-trace=trace "
            "--coverage -g -gsplit-dwarf",
            "indvars", "Ignored `-c -o out.o -MD -MF out.d -save-temps");
    }

    void readsArguments() {
        QFETCH(const QString, note);
        const QStringList files = m_user->filesIn("work");
        const QJsonObject json = result(withoutSearch + QTest::currentDataTag());
        QTEST(json["failure"]["pass"].toString(), "pass");
        QVERIFY2(notesOf(json).contains(note), qPrintable(notesOf(json)));
        QCOMPARE(m_user->filesIn("work"), files);
    }

    void expandsADefaultPipeline() {
        const QJsonObject json = result(withoutSearch + "wrong-code.ll -- -passes=default<O2>");
        const QJsonArray sequence = json["sequence"].toArray();
        QCOMPARE_GT(sequence.size(), 50);
        QVERIFY(sequence[json["failure"]["step"].toInt()].toString().startsWith("instcombine<"));
    }

    void extraOptionsReachTheCompiler() {
        QCOMPARE(run(withoutSearch + "crash.ll -- -passes=gvn -opt-bisect-limit=0").exitCode, 1);
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const char* cause) { QTest::newRow(words) << cause; };
        row("localize missing.ll -- -passes=gvn", "missing.ll: No such file");
        row("localize missing.c -- -O2", "missing.c: No such file");
        row("localize .. -- -passes=gvn", "is a directory");
        row("localize empty.ll -- -passes=gvn", "empty.ll is empty");
        row("localize empty.c -- -O2", "empty.c is empty");
        row("localize unparsable.ll -- -passes=gvn", "unparsable.ll is not valid IR for this LLVM:\nline 2:");
        row("localize unverified.ll -- -passes=gvn", "Only PHI nodes may reference their own value");
        row("localize cut.bc -- -passes=gvn", "cut.bc is not valid IR");
        row("localize crash.ll -- -passes=gvm", "Unknown pass `gvm`");
        row("localize crash.ll -- -passes=sroa(),gvn", "nothing inside `sroa()`");
        row("localize --example sequence -- -passes=sroa,licm", "loop-mssa(licm)");
        row("localize crash.ll -- -passes=gvn<fast>", "fast");
        row("localize crash.ll -- -passes=dot-cfg,gvn", "`dot-cfg` writes a graph");
        row("localize crash.ll -- -passes=gvn -no-such-option", "-no-such-option");
        row("localize crash.ll -- -passes=gvn -mtriple=nonesuch", "nonesuch");
        row("localize crash.ll", "No passes were given");
        row("localize crash.ll -passes=gvn", "Unknown option 'passes'");
        row("localize crash.ll --sed 1", "sed");
        row("localize crash.ll --method best", "--method takes one of");
        row("localize crash.ll --jobs 0", "--jobs takes a number from 1");
        row("localize crash.ll --oracle script:missing.sh -- -passes=gvn", "no oracle script at missing.sh");
        row("localize --example nonesuch", "no example named");
        row("localize", "Usage: culprit localize");
        row("check crash.ll", "Usage: culprit check");
        row("check crash.ll unparsable.ll", "unparsable.ll is not valid IR");
        row("check empty.ll crash.ll", "empty.ll is empty");
        row("list --db=", "--db takes the name of a file");
        row("show 7", "no investigation 7");
        row("list --db missing.db", "no database missing.db");
        row("toolchain add 3", "no toolchain \"3\"");
        row("localise", "no command \"localise\"");
    }

    void refusesBadInput() {
        QFETCH(const QString, cause);
        m_user->add("empty.ll", "");
        m_user->add("empty.c", "\n");
        m_user->add("unparsable.ll", "define void @f() {\n  return\n}\n");
        m_user->add("unverified.ll", "define i8 @f() {\n  %x = add i8 %x, 1\n  ret i8 %x\n}\n");
        m_user->add("cut.bc", "BC\xC0\xDE");
        const ProcessResult outcome = run(QTest::currentDataTag());
        QVERIFY2(outcome.errors.contains(cause.toUtf8()), outcome.errors);
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, "");
    }

    void readsFilesHoweverTheyWereSaved_data() {
        QTest::addColumn<QString>("exampleName");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const auto fromWindows = [](QByteArray text) {
            return "\xEF\xBB\xBF" + text.replace("\n", "\r\n\r\n");
        };
        const QByteArray ir = exampleText("sequence");
        QStringEncoder toUtf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("IR") << "sequence" << "缺陷 报告/case 1.ll" << fromWindows(ir);
        QTest::newRow("UTF-16") << "sequence" << "wide.ll" << QByteArray(toUtf16(QString(ir)));
        QTest::newRow("bitcode") << "sequence" << "sequence.bc"
                                 << runChecked({stockTool("opt"), {"-preserve-bc-uselistorder"}, ir});
        QTest::newRow("C") << "wrong-output" << "缺陷 报告/case 1.c"
                           << fromWindows(exampleText("wrong-output"));
    }

    void readsFilesHoweverTheyWereSaved() {
        QFETCH(const QString, exampleName);
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        m_user->add(name, content);
        const QString search = "localize --json --method locseq --evaluations 80 --budget 600 ";
        const QJsonObject clean = result(search + "--example " + exampleName);
        QCOMPARE(clean["status"].toString(), "localized");
        const QString arguments = bundledExample(exampleName).arguments.join(' ');
        QCOMPARE(repeatablePart(result(search + '"' + name + "\" -- " + arguments)), repeatablePart(clean));
    }

    void keepsRawBytesInStrings() {
        const QByteArray reader = "define i32 @f() {\n %w = load i32, ptr @word\n ret i32 %w\n}\n";
        m_user->add("raw.ll", reader + "@word = constant [4 x i8] c\"caf\xE9\"\n");
        m_user->add("escaped.ll", reader + R"(@word = constant [4 x i8] c"caf\E9")");
        QCOMPARE(result("check raw.ll escaped.ll --json")["verdict"].toString(), "no-counterexample");
    }

    void optRunsOnceWithAssertions() {
        const ProcessResult optimized = run("opt -S -passes=instcombine wrong-code.ll");
        QVERIFY(optimized.succeeded());
        QCOMPARE(optimized.output.split('\n').sliced(2),
                 stockOpt({"-S", "-passes=instcombine"}, exampleText("wrong-code"))
                     .toUtf8()
                     .split('\n')
                     .sliced(2));
        const ProcessResult crashed = run("opt -disable-output -disable-symbolication -passes=gvn crash.ll");
        QVERIFY(crashed.crashed);
        QVERIFY2(crashed.errors.contains("Assertion"), crashed.errors);
    }

    void checkSucceedsWhateverItsVerdict() {
        m_user->add("after.ll", stockOpt({"-S", "-passes=instcombine"}, exampleText("wrong-code")).toUtf8());
        const QJsonObject wrong = result("check wrong-code.ll after.ll --json");
        QCOMPARE(wrong["verdict"].toString(), "wrong");
        QCOMPARE(wrong["counterexample"]["subject"].toString(), "@phase_in_period");
        QCOMPARE(result("check after.ll after.ll --json")["verdict"].toString(), "no-counterexample");
        m_user->add("other.ll", "define i8 @phase_in_period() {\n  ret i8 0\n}\n");
        const QJsonObject unrelated = result("check wrong-code.ll other.ll --json");
        QCOMPARE(unrelated["verdict"].toString(), "unsupported");
        QVERIFY(!unrelated["reason"].toString().isEmpty());
    }

    void showsWhatLocalizePrinted() {
        const ProcessResult first = run("localize crash.ll --evaluations 12 -- -passes=gvn");
        const ProcessResult second = run(withoutSearch + "invalid-ir.ll -- -passes=loop-interchange");
        QVERIFY(first.succeeded() && second.succeeded());
        const QByteArrayList lines = run("list").output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains("/crash.ll") && lines[1].contains("/invalid-ir.ll"));
        QCOMPARE(run("show 1").output, first.output);
        QCOMPARE(run("show 2 --json").output, second.output);
    }

    void interruptingASearchKeepsItsResult() {
        QProcess process;
        QByteArray progress;
        interrupt(process, "localize --json --method locseq --budget 600 --example sequence",
                  [&] { return (progress += process.readAllStandardError()).contains("Searching"); });
        QCOMPARE(process.exitCode(), 0);
        const QJsonObject json = jsonOf({.output = process.readAllStandardOutput()});
        QVERIFY(json["stopped"].toBool());
        QCOMPARE(result("show 1 --json"), json);
    }

    void interruptingAScriptEndsItsChildren() {
        m_user->add("judge.sh", "#!/bin/sh\nsleep 600\nexit 1\n");
        QFile::setPermissions(m_user->path("work/judge.sh"), QFile::ReadOwner | QFile::ExeOwner);
        QProcess process;
        interrupt(process, "localize crash.ll --oracle script:judge.sh -- -passes=dce", [&] {
            return m_user->processes().values().contains("sleep") && !m_user->filesIn("scratch").isEmpty();
        });
        // Status 1 would claim that the input does not fail.
        QCOMPARE(process.exitCode(), 3);
        QVERIFY(process.readAllStandardError().contains("Interrupted"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
