#include "core/hunt/Hunt.h"
#include "core/hunt/Filters.h"
#include "core/hunt/HuntFolder.h"
#include "core/hunt/Repertoire.h"
#include "core/oracle/OptJob.h"
#include "core/store/Store.h"
#include "core/toolchain/LitTests.h"
#include "tests/support/ExampleText.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

#include <csignal>

using namespace culprit;

namespace {

QStringList causesOf(const HuntSnapshot& snapshot) {
    QStringList causes;
    for (const HuntFinding& finding : snapshot.findings)
        causes << finding.cause + ' ' + finding.arguments.join(' ') + readFile(finding.input);
    return causes;
}

} // namespace

class HuntTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString pathOf(const QString& name) const { return m_user->path("work/" + name); }

    /// A hunt of a few runs on the test's own programs.
    [[nodiscard]] HuntRequest requestFor(const QString& name, const QStringList& passes) const {
        return {.evaluations = 8,
                .sources = {},
                .programFolders = {pathOf("my 程序")},
                .passes = passes,
                .folder = pathOf(name),
                .storePath = pathOf("store.db")};
    }

    void addProgram(const QString& name, const QByteArray& text) const {
        writeFile(pathOf("my 程序/" + name), text);
    }

    [[nodiscard]] std::size_t storedCount() const {
        return Store(pathOf("store.db"), Store::Access::Read).entries().size();
    }

    Toolchain m_toolchain = Toolchain::prepare();
    std::optional<UserFolder> m_user;

private slots:
    void init() { m_user.emplace(); }

    void reportsAFindingThatLocalizeReproduces() {
        addProgram("a.ll", exampleText("wrong-code"));
        const QJsonObject result = jsonOf(m_user->run(
            R"(hunt --json --evaluations 8 --programs "my 程序" --passes instcombine --oracles refine)"));
        QCOMPARE(result["totals"]["evaluations"].toInt(), 8);
        const QJsonValue finding = result["findings"][0];
        QCOMPARE(finding["kind"].toString(), "wrong-code");
        QVERIFY(finding["failsInRelease"].toBool());
        QVERIFY(finding["suspects"][0]["path"].toString().contains("InstCombine"));
        QCOMPARE_LT(readFile(finding["input"].toString()).size(), exampleText("wrong-code").size());

        const QJsonObject again = jsonOf(runProcess(m_user->command(
            QStringList{"localize", "--json", "--evaluations", "0", finding["input"].toString(), "--"} +
            finding["args"].toVariant().toStringList())));
        QCOMPARE(again["failure"]["signature"], finding["signature"]);
        QVERIFY(m_user->run(QString("export %1 --format markdown").arg(finding["id"].toInt())).succeeded());
    }

    void namesFilesThatCannotBeUsed() {
        addProgram("broken.ll", "define void @f( {\n");
        const ProcessResult alone = m_user->run(R"(hunt --evaluations 8 --programs "my 程序")");
        QCOMPARE(alone.exitCode, 2);
        QVERIFY(alone.errors.contains("broken.ll is not valid IR"));
        addProgram("a.ll", "define void @f() {\n  ret void\n}\n");
        QVERIFY(
            english(hunt(requestFor("hunt", {"gvn"}), m_toolchain).notes).join(' ').contains("broken.ll"));
    }

    void resumedIntoAnotherStoreItGivesNoWrongIds() {
        addProgram("a.ll", exampleText("crash"));
        HuntRequest request = requestFor("hunt", {"gvn"});
        QCOMPARE(hunt(request, m_toolchain).findings.at(0).id, 1);
        request.evaluations = 0;
        request.storePath = pathOf("other.db");
        QCOMPARE(hunt(request, m_toolchain).findings.at(0).id, 0);
        request.storePath = pathOf("store.db");
        QCOMPARE(hunt(request, m_toolchain).findings.at(0).id, 1);
    }

    void emiTakesAProgramWithoutDeadCode() {
        addProgram("a.c", "int main(void) { return 0; }\n");
        HuntRequest request = requestFor("hunt", {"gvn"});
        request.evaluations = 1;
        request.oracles = {HuntOracle::Emi};
        QCOMPARE(hunt(request, m_toolchain).totals.evaluations, 1);
    }

    void groupsDuplicatesAcrossShards() {
        addProgram("a.ll", exampleText("crash"));
        addProgram("b.ll", exampleText("crash").replace("i32", "i64"));
        HuntRequest request = requestFor("hunt", {"gvn"});
        request.oracles = {HuntOracle::Crash};
        request.shards = 2;
        const HuntSnapshot first = hunt(request, m_toolchain);
        request.shard = 2;
        const HuntSnapshot second = hunt(request, m_toolchain);
        QCOMPARE_GT(first.totals.failures, first.totals.findings);
        QVERIFY(!first.findings.empty() && !second.findings.empty());
        QVERIFY(first.findings[0].origin.endsWith("a.ll") && second.findings[0].origin.endsWith("b.ll"));
        QVERIFY(!first.findings[0].alreadyStored && second.findings[0].alreadyStored);
        QCOMPARE(second.findings[0].id, first.findings[0].id);
    }

    void aSeedFixesTheOutcome_data() {
        QTest::addColumn<int>("method");
        for (int method = 0; method < huntMethodNames.size(); ++method)
            QTest::newRow(qPrintable(huntMethodNames[method])) << method;
    }

    void aSeedFixesTheOutcome() {
        QFETCH(int, method);
        addProgram("a.ll", exampleText("wrong-code"));
        const auto huntWith = [&](int jobs) {
            HuntRequest request = requestFor(QString::number(jobs), {"instcombine"});
            request.method = static_cast<HuntMethod>(method);
            request.jobs = jobs;
            return hunt(request, m_toolchain);
        };
        const HuntSnapshot alone = huntWith(1);
        const HuntSnapshot together = huntWith(3);
        QVERIFY(!alone.findings.empty());
        QCOMPARE(causesOf(together), causesOf(alone));
        QCOMPARE(together.totals.coverage, alone.totals.coverage);
    }

    void resumesAfterAKill() {
        addProgram("a.ll", exampleText("crash"));
        QProcess process;
        startProcess(
            process,
            m_user->command(QProcess::splitCommand(
                uR"(hunt --budget 600 --jobs 1 --programs "my 程序" --passes gvn --dir hunt --db store.db)")));
        const QString record = pathOf("hunt/hunt.json");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(record) && readFile(record).contains("finding-1.ll"), 200'000);
        HuntRequest request = requestFor("hunt", {"gvn"});
        QVERIFY_THROWS_EXCEPTION(InputError, hunt(request, m_toolchain));
        endProcess(process);

        request.budgetSeconds = 0;
        const HuntSnapshot resumed = hunt(request, m_toolchain);
        QVERIFY(!resumed.findings.empty() && !resumed.history.empty());
        QVERIFY(QFile::exists(resumed.findings[0].input));
        QCOMPARE_GT(resumed.totals.evaluations, 0);
        QCOMPARE_GE(storedCount(), resumed.findings.size());
    }

    void takesOverTheLockOfAnotherComputer() {
        writeFile(pathOf("hunt/hunt.lock"), "1\nculprit\nanother-host\nanother-machine\nanother-boot\n");
        const auto age = [&] {
            QFile lock(pathOf("hunt/hunt.lock"));
            return lock.open(QIODevice::Append) &&
                   lock.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
        };
        QVERIFY(age());
        const HuntFolder folder(requestFor("hunt", {}), "19");
        QVERIFY(age());
        QVERIFY_THROWS_EXCEPTION(InputError, HuntFolder(requestFor("hunt", {}), "19"));
    }

    void keepsItsCoverageWhenStopped() {
        HuntRequest request = requestFor("hunt", {"adce"});
        request.sources = {"tests"};
        request.programFolders.clear();
        request.files = {"Scalar/ADCE.cpp", "README.md"};
        request.evaluations.reset();
        const std::stop_source source;
        const HuntSnapshot first = hunt(request, m_toolchain, source.get_token(), [&](const auto& snapshot) {
            if (snapshot->totals.evaluations > 0)
                source.request_stop();
        });
        QVERIFY(first.stopped);
        QCOMPARE_GT(first.totals.coverage, first.probes / 4);
        QCOMPARE_LT(first.probes, 5000);
        request.budgetSeconds = 0;
        QCOMPARE(hunt(request, m_toolchain).totals.coverage, first.totals.coverage);
    }

    void runsWholePrograms() {
        addProgram("a.c", exampleText("wrong-output"));
        HuntRequest request = requestFor("hunt", {"default<O1>"});
        request.evaluations = 3;
        const HuntSnapshot result = hunt(request, m_toolchain);
        QCOMPARE(result.totals.evaluations, 3);
        QCOMPARE_GT(result.totals.coverage, 1000);
    }

    void leavesOutMisuse() {
        const Repertoire repertoire(m_toolchain.passes(), {});
        const auto adopted =
            repertoire.adopt({"-passes=function(instcombine,print<loops>,structurizecfg,adce)",
                              "-adce-remove-loops", "-mtriple=x86_64", "-debug"});
        QCOMPARE(pipelineText(adopted->sequence), "function(instcombine<no-verify-fixpoint>,adce)");
        QCOMPARE(adopted->options, QStringList{"-mtriple=x86_64"});
        QVERIFY(!repertoire.adopt({"-passes=trigger-crash-module"}));
        QVERIFY(isMeantToFail("; RUN: not --crash opt %s") && isMeantToFail("; XFAIL: *"));
        QVERIFY(!isMeantToFail("; RUN: opt %s | not grep add"));

        Worker worker(m_toolchain, {});
        const Experiment withoutMemorySsa{optJob(exampleText("sequence"), "function(loop(licm))")};
        QVERIFY(misuseIn(observe(withoutMemorySsa, worker)));
        QVERIFY(!misuseIn(observe({optJob(exampleText("crash"), "gvn")}, worker)));
    }

    void scrambledProgramsAreValidAndNew() {
        IrHelper helper;
        for (const char* first :
             {"odd-type", "vectors", "insert-operation", "twin", "in-loop", "side-by-side"}) {
            const auto scramble = [&](const QString& mutator) {
                return helper
                    .call("scramble", {{"parts", QJsonArray{QString(exampleText("wrong-code")),
                                                            QString(exampleText("hang"))}},
                                       {"first", mutator},
                                       {"edits", QJsonArray{0, 5}}})["programs"]
                    .toArray();
            };
            const QJsonArray programs = scramble(first);
            QCOMPARE(programs.size(), 2);
            QCOMPARE(programs[0].toString().count("define "), 2);
            QVERIFY2(programs[0] != scramble("")[0] && programs[1] != programs[0], first);
            QVERIFY_THROWS_NO_EXCEPTION(helper.call("mutate", {{"program", programs[1]}}));
        }
    }

    void resumesAFolderOfVersionOne() {
        addProgram("a.ll", exampleText("crash"));
        writeFile(pathOf("old/hunt.json"), readFile(CULPRIT_SOURCE_DIR "/tests/core/samples/hunt-1.json"));
        for (int round = 0; round < 2; ++round) {
            const HuntSnapshot result = hunt(requestFor("old", {"gvn"}), m_toolchain);
            QCOMPARE(result.findings.size(), 1U);
            QVERIFY(result.findings.front().signature.cause == Signature::Cause::Assertion);
            QVERIFY(result.findings.front().hits > 5);
        }
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("pass") << "--passes gvm" << "Did you mean `gvn`";
        QTest::newRow("file") << "--files Nowhere.cpp" << "no probes in Nowhere.cpp";
        QTest::newRow("folder") << "--programs missing" << "missing is not a folder";
        QTest::newRow("programs") << R"(--programs "my 程序")" << "None of the programs";
        QTest::newRow("oracle") << "--oracles crash,luck" << "not \"luck\"";
        QTest::newRow("shard") << "--shard 3/2" << "K from 1 to N";
        QTest::newRow("newer") << "--dir newer" << "newer Culprit";
        QTest::newRow("damaged") << "--dir damaged" << "damaged";
    }

    void refusesBadInput() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        addProgram("expected.ll", "; XFAIL: *\n" + exampleText("crash"));
        writeFile(pathOf("newer/hunt.json"), R"({"version": 99})");
        writeFile(pathOf("damaged/hunt.json"), "{");
        const ProcessResult result = m_user->run("hunt " + arguments);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains(message.toUtf8()), result.errors);
        QCOMPARE(readFile(pathOf("damaged/hunt.json")), "{");
    }
};

QTEST_GUILESS_MAIN(HuntTest)
#include "HuntTest.moc"
