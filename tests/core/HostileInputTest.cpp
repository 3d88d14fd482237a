#include "core/export/Export.h"
#include "core/store/Store.h"
#include "core/support/Compression.h"
#include "core/support/Limits.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ExampleText.h"
#include "tests/support/Saying.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

#include <sys/resource.h>

using namespace culprit;

namespace {

const QByteArray nameWithEscapes = R"(@"\1B[2J\C2\9B\E2\80\AE")";

QByteArray nestedArray(qsizetype depth) {
    return "@g = external global " + QByteArray("[1 x ").repeated(depth) + "i8" + QByteArray(depth, ']') +
           '\n';
}

/// Nests without brackets.
QByteArray chainOfTypes(int length) {
    QByteArray ir = "%t0 = type {i8}\n";
    for (int index = 1; index <= length; ++index)
        ir += "%t" + QByteArray::number(index) + " = type {%t" + QByteArray::number(index - 1) + "}\n";
    return ir + "@g = global %t" + QByteArray::number(length) + " zeroinitializer\n";
}

QString exported(const QString& name, const SavedInvestigation& investigation) {
    return exportAs(*std::ranges::find(exportFormats(), name, &ExportFormat::name), investigation);
}

} // namespace

/// Input that is too large, too deep or full of markup.
class HostileInputTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ProcessResult runCapped(const QString& words, const QByteArray& input = {}) const {
        Command command = m_user.command(QProcess::splitCommand(words));
        command.input = input;
        // AddressSanitizer reserves terabytes.
#if !__has_feature(address_sanitizer)
        command.prepareChild = [] {
            const rlimit memory{1024 * limits::mebibyte, 1024 * limits::mebibyte};
            setrlimit(RLIMIT_AS, &memory);
        };
#endif
        return runProcess(command);
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    const QByteArray m_crash = exampleText("crash");
    UserFolder m_user;

private slots:
    void refusesUnderAMemoryCap_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& content, const QString& words,
                            const QByteArray& cause) { QTest::newRow(name) << content << words << cause; };
        const QString ir = "input -- -passes=dce";
        row("endless file", "", "/dev/zero -- -O2", "limit of 64 MiB");
        row("long report", QByteArray(limits::reportCharacters + 1, 'a'), "input", "16000000 characters");
        row("many lines", QByteArray("a\r").repeated(limits::reportLines + 1), "input", "500000 lines");
        row("long line", QByteArray(limits::reportLineCharacters + 1, '`'), "input", "line of the report");
        row("deep type", nestedArray(limits::irNesting + 1), ir, "more than 1000 deep");
        row("deep names", chainOfTypes(200'000), ir, "nested too deeply");
        row("many arguments", m_crash, "input --" + QString(" -dce").repeated(limits::arguments + 1),
            "10000 arguments");
        row("long pipeline", m_crash, ir + QString(",dce").repeated(1000), "more than 1000 passes");
        row("deep pipeline", m_crash, ir + QString(",module(").repeated(10'000), "pipeline");
        row("deep parameters", m_crash, ir + QString(50'000, '<') + QString(50'000, '>'), "Unknown pass");
    }

    void refusesUnderAMemoryCap() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, words);
        QFETCH(const QByteArray, cause);
        m_user.add("input", content);
        const ProcessResult result = runCapped("localize " + words);
        QVERIFY2(result.errors.contains(cause), result.errors.left(500));
        QCOMPARE(result.exitCode, 2);
    }

    void readsWhatIsJustWithinTheLimits() {
        const QByteArray brackets(2 * limits::irNesting, '(');
        const QByteArray report = "opt -passes=gvn\n" + QByteArray(limits::reportLineCharacters, ':') +
                                  "\n```\n" + nestedArray(limits::irNesting) + "@\"" + brackets +
                                  "\" = global i8 0 ; " + brackets + '\n' + m_crash + "```\n" +
                                  QByteArray("```\nint f() {}\n```\n").repeated(2000);
        const ProcessResult result = runCapped("localize - --json --evaluations 0 --jobs 1", report);
        QVERIFY2(jsonOf(result).value("failure")["pass"] == "gvn", result.errors.left(500));
    }

    void refusesAFileThatUnpacksToTooMuch() {
        const QString path = m_user.path("work/bomb.culprit");
        Store(path, Store::Access::Write).add({});
        const QByteArray frame = pack(QByteArray(limits::mebibyte, '\0'));
        Database database(path, Database::Access::Write);
        database.query("WITH RECURSIVE n(i) AS (VALUES (0) UNION SELECT i + 1 FROM n WHERE i < 2000) "
                       "INSERT INTO runs SELECT 1, i, 1, ? FROM n",
                       {frame});
        const ProcessResult result = runCapped("show 1 --db bomb.culprit");
        QVERIFY2(result.errors.contains("limit of 512 MiB"), result.errors);
    }

    void aStrangersFileRunsNothingUnasked_data() {
        QTest::addColumn<QByteArray>("ir");
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QByteArray>("storedPasses");
        const QString harmless = "-enable-pre";
        QTest::newRow("assembly") << QByteArray("module asm \"\\2Eincbin x\"\n") << harmless
                                  << QByteArray("dce");
        QTest::newRow("zero byte") << QByteArray() << QString("-mcpu=x") + QChar(0) + "-o=x"
                                   << QByteArray("dce");
        QTest::newRow("file") << QByteArray() << "xO2" << QByteArray("dce");
        QTest::newRow("stored run") << QByteArray() << harmless << QByteArray("dot-cfg");
    }

    void aStrangersFileRunsNothingUnasked() {
        QFETCH(const QByteArray, ir);
        QFETCH(const QString, argument);
        QFETCH(const QByteArray, storedPasses);
        const Job job{ir + m_crash, {"-passes=gvn", argument}};
        SavedInvestigation saved;
        saved.snapshot.failure.emplace();
        saved.snapshot.compilation = saved.snapshot.reproducer = job;
        saved.snapshot.log = {
            std::make_shared<const RunBasis>(),
            {std::make_shared<const Run>(Run{.origin = Origin::Sequence, .packedText = pack(storedPasses)})}};
        m_user.add("theirs.culprit", asStoreFile(saved));
        for (const QString command : {"continue", "pipeline"}) {
            const ProcessResult result = m_user.run(command + " 1 --db theirs.culprit");
            QVERIFY2(result.errors.contains("again would use"), result.errors);
        }
    }

    void aProgramThatPrintsWithoutEndIsEnded() {
        QVERIFY_THROWS_EXCEPTION(InputError, runProcess({"cat", {"/dev/zero"}}));
    }

    void escapesDoNotReachTheTerminal() {
        m_user.add("a.ll", QByteArray(m_crash).replace("@step", nameWithEscapes));
        const QByteArray summary =
            m_user.run("localize a.ll --evaluations 0 --db a.db -- -passes=gvn").output;
        QVERIFY2(summary.contains("@?[2J??"), summary);
        const ProcessResult json = m_user.run("show 1 --json --db a.db");
        QVERIFY(json.output.contains("\\u001b[2J\\u009b\\u202e"));
        QCOMPARE(jsonOf(json).value("failure")["function"].toString(),
                 QString("\x1b[2J") + QChar(0x9B) + QChar(0x202E));
    }

    void halfASurrogateDisarmsNoFilter() {
        SavedInvestigation investigation = saying(QChar(0xD800) + QString("\x1b /home/ann/x\nRUN: rm"));
        // Outside a comment, C would take the path for a division, which must stay.
        investigation.input.prepend("// ");
        for (const ExportFormat& format : exportFormats()) {
            const QString text = exportAs(format, investigation);
            QVERIFY2(!text.contains('\x1b') && !text.contains("ann") &&
                         (format.name != "lit" || !text.contains("\nRUN:")),
                     qPrintable(format.name));
        }
    }

    void markdownRendersAsText_data() {
        QTest::addColumn<QString>("before");
        QTest::newRow("tick") << "`` ` ";
        QTest::newRow("row of ticks") << QString(70, '`');
        QTest::newRow("long fence") << '\n' + QString(300, '`') + '\n';
        QTest::newRow("bar") << "|";
        QTest::newRow("escaped bar") << "\\|";
    }

    void markdownRendersAsText() {
        QFETCH(const QString, before);
        const QByteArray page = runChecked({"cmark-gfm",
                                            {"--unsafe", "--extension", "table"},
                                            exported("markdown", saying(before + "<img src=x>")).toUtf8()});
        QVERIFY2(page.contains("&lt;img") && !page.contains("<img"), page);
    }

    void linksStayInLlvmsRepository() {
        const SavedInvestigation investigation = saying("../../../../other/repository");
        QVERIFY(!exported("html", investigation).contains("<a "));
        QVERIFY(!exported("markdown", investigation).contains("]("));
        QVERIFY(!exported("sarif", investigation).contains("\"uri\": \"../"));
    }

    void csvHoldsNoFormula() { QVERIFY(exported("csv", saying(" =A1;+B2")).contains("' =A1;'+B2")); }
};

QTEST_GUILESS_MAIN(HostileInputTest)
#include "HostileInputTest.moc"
