#include "core/export/Export.h"
#include "core/input/Examples.h"
#include "core/toolchain/StockTools.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ExampleText.h"
#include "tests/support/Haystack.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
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
        for (const QString format : {"markdown", "lit", "html"}) {
            QVERIFY(output("export 1 --format " + format).contains("int main("));
            QVERIFY(output("export 2 --format " + format).contains("`samesign` dropped"));
        }
    }

    void litChecksDescribeTheWrongOutput() {
        std::ignore = output("localize --example wrong-code --evaluations 0");
        m_user->add("test.ll", output("export 1 --format lit"));
        const auto matches = [&](const QString& passes) {
            return runProcess({stockTool("FileCheck"),
                               {m_user->path("work/test.ll")},
                               output("opt -S test.ll -passes=" + passes)})
                .succeeded();
        };
        QVERIFY(matches("instcombine"));
        QVERIFY(!matches("dce"));
    }
};

QTEST_GUILESS_MAIN(WriteUpTest)
#include "WriteUpTest.moc"
