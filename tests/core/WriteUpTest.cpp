#include "core/export/Export.h"
#include "core/input/Examples.h"
#include "core/model/StockTools.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ExampleText.h"
#include "tests/support/Haystack.h"
#include "tests/support/OtherVerdicts.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace culprit;

/// What follows a reproduction: reducing, the pipeline view and the exports.
class WriteUpTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QByteArray output(const QString& words) const {
        return runChecked(m_user->command(QProcess::splitCommand(words)));
    }
    [[nodiscard]] QJsonObject result(const QString& words) const { return jsonOf({.output = output(words)}); }
    [[nodiscard]] QByteArray reduced(const QString& folder) const {
        return readFile(m_user->path("work/" + folder + "/reduced.ll"));
    }

    void addScript(const QString& name, const QByteArray& text) const {
        m_user->add(name, text);
        QFile::setPermissions(m_user->path("work/" + name), QFile::ReadOwner | QFile::ExeOwner);
    }

    /// As if pasted into a terminal, where `opt` is the one with assertions unless a script stands in for it.
    [[nodiscard]] ProcessResult paste(const QString& line) const {
        if (!QFile::exists(m_user->path("work/opt")))
            addScript("opt", "#!/bin/sh\nexec culprit opt \"$@\"\n");
        const QStringList path{m_user->path("work"), QCoreApplication::applicationDirPath(),
                               stockPrefix() + "/bin", qEnvironmentVariable("PATH")};
        return runProcess({.program = "env",
                           .arguments = {"PATH=" + path.join(':'), "XDG_DATA_HOME=" + m_user->path("data"),
                                         "sh", "-c", line},
                           .directory = m_user->path("work")});
    }

    /// Runs the first investigation's lit test with lit itself.
    [[nodiscard]] QByteArray litOutcome() const {
        m_user->add("suite/test.ll", output("export 1 --format lit"));
        m_user->add("suite/lit.cfg", "import lit.formats\nconfig.name = 'suite'\nconfig.suffixes = ['.ll']\n"
                                     "config.test_format = lit.formats.ShTest()\n"
                                     "config.available_features.add('asserts')\n"
                                     "config.environment.update(__import__('os').environ)\n");
        return paste("python3 -B " + stockPrefix() + "/build/utils/lit/lit.py -v suite").output;
    }

    /// What stands in the first fence of that language.
    static QString fenced(const QString& markdown, const QString& language) {
        return QRegularExpression("\n(`{3,})" + language + "\n((?s).*?\n)\\1\n").match(markdown).captured(2);
    }

    std::optional<UserFolder> m_user;

private slots:
    void initTestCase() { Toolchain::prepare(); }
    void init() { m_user.emplace(); }

    void reducesEveryKind_data() {
        QTest::addColumn<QString>("pass");
        QTest::newRow("sequence") << "indvars";
        QTest::newRow("wrong-code") << "instcombine";
        QTest::newRow("invalid-ir") << "loop-interchange";
        QTest::newRow("hang") << "instcombine";
    }

    void reducesEveryKind() {
        const Example example = bundledExample(QTest::currentDataTag());
        const QJsonObject json = result("reduce --json -o out --example " + example.name +
                                        " -- -enable-pre=false " + example.arguments.join(' '));
        QCOMPARE(json["args"].toArray().size(), 1);
        QCOMPARE_LT(reduced("out").count("\n  "), readFile(example.inputPath).count("\n  "));
        const QJsonObject again =
            result("localize --json --evaluations 0 out/reduced.ll -- " + json["args"][0].toString());
        QCOMPARE(again["sequence"].toArray().size(), 1);
        QTEST(again["failure"]["pass"].toString(), "pass");
        QVERIFY(again["failure"]["signature"].toString().startsWith(json["failure"]["signature"].toString()));
    }

    void reducesAlikeOnAnyNumberOfWorkers() {
        m_user->add("a.ll", buried(exampleText("crash"), 200));
        for (const QString jobs : {"1", "3"})
            std::ignore = output(QString("reduce a.ll -o %1 --jobs %1 -- -passes=sroa,gvn,dce").arg(jobs));
        QCOMPARE(reduced("1"), reduced("3"));
        QCOMPARE(reduced("1").count("define"), 1);
        QCOMPARE(m_user->run("reduce a.ll -o none --oracle crash -- -passes=dce").exitCode, 1);
        QCOMPARE(m_user->filesIn("work/none"), QStringList());
    }

    void searchesOnlyTheGuiltyPartOfALargeModule() {
        m_user->add("a.ll", buried(exampleText("wrong-code"), 1200));
        const QJsonObject json =
            result("localize a.ll --json --evaluations 0 -- -passes=sroa,instcombine<no-verify-fixpoint>");
        QCOMPARE(json["failure"]["function"], "phase_in_period");
        QCOMPARE(json["compilation"]["ir"].toString().count("define"), 1);
    }

    void showsWhatEachPassDid() {
        std::ignore = output("localize --example sequence --evaluations 0");
        const QString text = output("pipeline 1");
        QVERIFY(text.section(" early-cse", 0, 0).contains("\n-  %hash = alloca i32"));
        QVERIFY(text.contains("indvars on @hash_bytes  <== guilty\nIt was given:\n"));

        std::ignore = output("localize --example wrong-code --evaluations 0 -- -passes=sroa,instcombine,dce");
        const QString wrong = output("pipeline 2");
        QVERIFY(wrong.contains("2 instcombine on @phase_in_period  <== guilty\n@@"));
        QVERIFY(wrong.section("With -debug-only=instcombine", 1).contains("IC: Visiting"));
    }

    void exportsKeepTextAsText() {
        const QString name = "<script>```|RUN: x " + QDir::homePath() + "/work";
        m_user->add("a.ll", exampleText("crash").replace("@step", "@\"" + name.toUtf8() + '"'));
        const QJsonObject json =
            result("localize a.ll --json --evaluations 40 --budget 600 -- -passes=gvn<pre>");
        QHash<QString, QString> texts;
        for (const ExportFormat& format : exportFormats()) {
            texts[format.name] = output("export 1 --format " + format.name);
            QVERIFY(!texts[format.name].contains(QDir::homePath() + "/work"));
        }
        const QJsonValue first = json["functions"][0];
        const QString link = QString("/blob/llvmorg-%1/%2#L%3")
                                 .arg(json["llvm"].toString(), first["path"].toString())
                                 .arg(first["line"].toInt());
        QVERIFY(texts["markdown"].contains(link) && texts["markdown"].contains("\n``````llvm\n"));
        QVERIFY(texts["html"].contains(link) && texts["html"].contains("&lt;script&gt;") &&
                !texts["html"].contains("<script"));
        QCOMPARE(texts["lit"].count("RUN:"), 1);
        QVERIFY(texts["lit"].startsWith("; RUN: opt '-passes=function(gvn<pre>)' -S < %s"));
        QCOMPARE(texts["csv"].count("\nfunction,"), json["functions"].toArray().size());
        const QJsonValue location =
            jsonOf({.output = texts["sarif"].toUtf8()}).value("runs")[0]["results"][0]["locations"][0];
        QCOMPARE(location["physicalLocation"]["region"]["startLine"], first["line"]);
        // The issue is itself a report.
        m_user->add("issue.md", texts["markdown"].toUtf8());
        QCOMPARE(result("localize issue.md --json --evaluations 0").value("failure")["signature"],
                 json["failure"]["signature"]);
    }

    void exportsHoldTheSourceAndTheNotes() {
        std::ignore = output("localize --example wrong-output --evaluations 0");
        m_user->add("a.ll", exampleText("crash").replace("icmp", "icmp samesign"));
        std::ignore = output("localize a.ll --evaluations 0 -- -passes=gvn");
        m_user->add("a.md", "It goes wrong.\n```c\n" + exampleText("wrong-output") + "```\n");
        std::ignore = output("localize a.md --evaluations 0 -- -passes=sroa,indvars");
        for (const QString format : {"markdown", "lit", "html"}) {
            // A report's program may have more files than that one.
            const QByteArray reported = output("export 3 --format " + format);
            QVERIFY(reported.contains("int main(") && !reported.contains("culprit localize"));
            QVERIFY(output("export 1 --format " + format).contains("int main("));
            QVERIFY(output("export 2 --format " + format).contains("`samesign` dropped"));
        }
    }

    void aReproducerFailsAsStated() {
        const QByteArray constants = R"(@file = constant [16 x i8] c"/home/ann/a b.c\00")"
                                     "\n"
                                     R"(@words = constant [9 x i8] c"RUN: END.")"
                                     "\n"
                                     "@ticks = constant [40 x i8] c\"" +
                                     QByteArray(40, '`') +
                                     "\"\n"
                                     "!notes = !{!0}\n!0 = !{!\"/home/bob/src\"}\n";
        m_user->add("a.ll", exampleText("crash").replace("halt", "lastRUN") + constants);
        const QString signature = result("localize a.ll --json --evaluations 0 -- -passes=gvn<pre>")
                                      .value("failure")["signature"]
                                      .toString();
        const QByteArray assertion = "Cannot split critical edge from IndirectBrInst";
        QVERIFY2(signature.contains(assertion), qPrintable(signature));

        const QString issue = output("export 1");
        QVERIFY(!issue.contains("bob") && issue.contains("seems to name a home folder"));
        m_user->add("reproducer.ll", fenced(issue, "llvm").toUtf8());
        QVERIFY(paste(fenced(issue, "sh")).errors.contains(assertion));
        QVERIFY(output("opt -S reproducer.ll").contains(constants.left(constants.indexOf('!'))));
        QVERIFY(output("export 1 --format html").contains("[16 x i8] c&quot;/home/ann/a b.c"));
        const QByteArray outcome = litOutcome();
        QVERIFY2(outcome.contains("FAIL: suite") && outcome.contains(assertion), outcome);
    }

    void exportedSourceKeepsItsMeaning() {
        const QString code = "# 1 \"/home/bob/a.c\"\n// Bob's, in /home/bob.\n\f\nint puts(const char *);\n"
                             "int main() {\n  int home = 2, ann = 1;\n  puts(\"/home/ann\x1b\u202e\");\n"
                             "  return '\"' /home/ann;\n}\n";
        const SavedInvestigation investigation{{"a.c", {"-I" + QDir::homePath() + "/my $x", "-DALL=~0"}},
                                               code.toUtf8()};
        const QString issue = exportAs(exportFormats().front(), investigation);
        QVERIFY2(!issue.contains("bob") && !issue.contains('\x1b'), qPrintable(issue));
        m_user->add("source.c", fenced(issue, "c").toUtf8());
        const ProcessResult run = paste("clang source.c && ./a.out");
        QCOMPARE(run.output, "/home/ann\x1b\u202e\n");
        QCOMPARE(run.exitCode, '"' / 2);
        QVERIFY(!fenced(issue, "sh").contains(QDir::homePath() + "/my"));
        QCOMPARE(paste("printf '%s|' " + fenced(issue, "sh")).output,
                 "culprit|localize|source.c|--|-I" + QDir::homePath().toUtf8() + "/my $x|-DALL=~0|");
    }

    void aStockToolsFailureIsWrittenUp_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("frame");
        QTest::newRow("front-end") << "c" << verdicts::frontEndCrash << "-- -O1 \"-DA=b c\""
                                   << "HandlePragmaDirective";
        QTest::newRow("back-end") << "ll" << verdicts::backEndCrash << "--tool llc" << "SelectCodeCommon";
    }

    void aStockToolsFailureIsWrittenUp() {
        QFETCH(const QString, suffix);
        QFETCH(const QByteArray, code);
        QFETCH(const QString, options);
        QFETCH(const QString, frame);
        const QString stage = QTest::currentDataTag();
        const QString spelled = QString(stage).replace('-', ' ');
        m_user->add("a." + suffix, code);
        const QString input = "a." + suffix + ' ' + options;
        const QString summary = output("localize " + input);
        const QString issue = output("export 1");
        const QString command = fenced(issue, "sh").trimmed();
        for (const QString& text :
             {summary, issue, QString(output("export 1 --format html")).replace("&quot;", "\"")})
            QVERIFY2(text.contains(stage) && text.contains(command) && text.count(frame) > 1 &&
                         !text.contains("uilty pass") && !text.contains("assertions"),
                     qPrintable(text));
        m_user->add("reproducer." + suffix, fenced(issue, suffix == "ll" ? "llvm" : suffix).toUtf8());
        QVERIFY(paste(command).errors.contains(frame.toUtf8()));
        QVERIFY(QString(output("list")).contains("crash in the " + spelled));
        if (suffix == "ll")
            QVERIFY(litOutcome().contains("Cannot select"));
        else
            QVERIFY(m_user->run("export 1 --format lit").errors.contains("needs clang"));

        for (const QString& words :
             {QString("pipeline 1"), QString("continue 1"), "toolchain check-fix " + input}) {
            const ProcessResult refusal = m_user->run(words);
            QVERIFY2(QString(refusal.errors).contains(spelled + ", which has no probes"), refusal.errors);
            QCOMPARE(refusal.exitCode, 2);
        }
    }

    void anUnconfirmedChangeIsNeverCalledABug() {
        m_user->add("a.ll", verdicts::deadStore);
        addScript("judge", verdicts::objectingScript);
        const QString input = "a.ll --oracle script:judge ";
        QStringList texts{output("localize " + input + "--evaluations 20 -- -passes=dse"), output("list"),
                          output("toolchain which " + input + "-- -passes=dse")};
        for (const QString format : {"markdown", "html", "sarif", "lit"})
            texts += output("export 1 --format " + format);
        static const QRegularExpression accusation("wrong.code|guilty|reproduced",
                                                   QRegularExpression::CaseInsensitiveOption);
        for (const QString& text : std::as_const(texts))
            QVERIFY2(text.contains("unconfirmed", Qt::CaseInsensitive) && !text.contains(accusation),
                     qPrintable(text));
    }

    void wrongCodeHasItsSymptomAndItsProof() {
        const QString summary = output("localize --example wrong-output --evaluations 0");
        QVERIFY2(summary.contains("Wrong in:    the program") && summary.contains("Proof in:    @main"),
                 qPrintable(summary));
        for (const QString format : {"markdown", "html", "lit"}) {
            const QByteArray text = output("export 1 --format " + format);
            QVERIFY2(text.contains("Wrong code in the program") && text.contains("rules in @main"), text);
        }
    }

    void noFailureIsNotAlwaysAPass() {
        m_user->add("a.c", verdicts::undefinedProgram);
        m_user->add("a.ll", verdicts::deadStore);
        addScript("judge", verdicts::brokenScript);
        for (const auto& [input, status, exitCode] :
             {std::tuple("a.c --json -- -O2", "program-at-fault", 1),
              std::tuple("a.ll --json --oracle script:judge -- -passes=dse", "undecided", 4)}) {
            const ProcessResult where = m_user->run(QString("toolchain which ") + input);
            QCOMPARE(jsonOf(where).value("toolchains")[0]["status"], status);
            QCOMPARE(where.exitCode, exitCode);
            const ProcessResult check = m_user->run(QString("toolchain check-fix ") + input);
            QVERIFY2(!check.errors.contains("did not reproduce"), check.errors);
            QCOMPARE(check.exitCode, exitCode);
        }
    }

    void aLitTestRejectsOnlyTheWrongOutput_data() {
        QTest::addColumn<QByteArray>("ir");
        QTest::addColumn<QString>("words");
        QTest::newRow("a rewrite") << exampleText("wrong-code") << "-- -passes=instcombine";
        const QByteArray function = "define i8 @f(ptr %p) {\n  br label %RUN\nRUN:\n  store i8 7, ptr %p\n"
                                    "  store i8 9, ptr %p\n  ret i8 0\n}\n";
        QTest::newRow("a deleted instruction") << function << "--oracle script:lost -- -passes=dse";
        QTest::newRow("an added attribute") << function << "--oracle script:lost -- -passes=function-attrs";
        QTest::newRow("a deleted global")
            << QByteArray(function).replace("i8 7", "i8 8") + "@g = internal global i8 7\n"
            << "--oracle script:lost -- -passes=globaldce";
    }

    void aLitTestRejectsOnlyTheWrongOutput() {
        QFETCH(const QByteArray, ir);
        QFETCH(const QString, words);
        m_user->add("a.ll", ir);
        addScript("lost", verdicts::objectingScript.trimmed() + " || grep -q nofree \"$2\"\n");
        std::ignore = output("localize a.ll --evaluations 0 " + words);
        const QByteArray wrong = litOutcome();
        QVERIFY2(wrong.contains("FAIL: suite") && wrong.contains("executed command: not FileCheck"), wrong);
        // A fixed pass leaves this input alone.
        addScript("opt", "#!/bin/sh\nexec culprit opt -S\n");
        const QByteArray fixed = litOutcome();
        QVERIFY2(fixed.contains("PASS: suite"), fixed);
    }
};

QTEST_GUILESS_MAIN(WriteUpTest)
#include "WriteUpTest.moc"
