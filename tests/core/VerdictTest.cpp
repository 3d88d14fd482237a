#include "core/oracle/UnspecifiedOutput.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/KnownVerdicts.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

using namespace culprit;

class VerdictTest : public QObject {
    Q_OBJECT

    Toolchain m_toolchain = Toolchain::prepare();
    std::vector<KnownVerdict> m_programs = knownVerdicts();
    UserFolder m_user;

    /// The command's outcome, with one of the known programs in the user's folder.
    [[nodiscard]] ProcessResult run(const QString& command, const QString& file, const QString& rest) const {
        m_user.add(file, std::ranges::find(m_programs, file, &KnownVerdict::file)->code);
        return m_user.run(QString("%1 %2 --json %3").arg(command, file, rest));
    }

    void addScript(const QByteArray& body) const {
        m_user.add("judge.sh", "#!/bin/sh\n" + body);
        QFile::setPermissions(m_user.path("work/judge.sh"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

private slots:
    void initTestCase() { m_user.add("triggers.h", KnownVerdict::triggers()); }

    void givesKnownVerdict_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const KnownVerdict& program : m_programs)
            QTest::newRow(qPrintable(program.file)) << index++;
    }
    void givesKnownVerdict() {
        QFETCH(const int, index);
        const KnownVerdict& program = m_programs[index];
        const Snapshot result = program.investigateWith(m_toolchain);
        const QString said =
            result.failure ? describe(result.failure->signature).english() : result.message.english();
        QVERIFY2(KnownVerdict::statusOf(result) == program.status && program.hasDetail(result),
                 qPrintable(KnownVerdict::statusOf(result) + ": " + said));
        QCOMPARE(english(result.notes).filter("did not finish"), QStringList());
    }

    void exitStatusFollowsVerdict() {
        QCOMPARE(run("localize", "memcmp.c", "-- -O2").exitCode, 1);
        QCOMPARE(run("localize", "needs-name.c", "-- -O2").exitCode, 4);
        QCOMPARE(run("reduce", "memcmp.c", "-o small -- -O2").exitCode, 1);
        const ProcessResult crash = run("localize", "unselectable.ll", "--tool llc");
        QCOMPARE(crash.exitCode, 0);
        QCOMPARE(jsonOf(crash)["command"].toObject()["tool"], "llc");
        QCOMPARE(run("localize", "unselectable.ll", "--tool llc -- -mcpu=haswell -no-such-option").exitCode,
                 2);
    }

    void frontEndCrashHasFrames() {
        const QJsonValue failure = jsonOf(run("localize", "parser.c", "")).value("failure");
        QCOMPARE(failure["stage"], "front-end");
        QVERIFY(failure["stack"][0]["name"].toString().startsWith("clang::Parser::"));
        QVERIFY(!failure["log"].toString().contains("PLEASE"));
    }

    void reductionKeepsSymptom_data() {
        QTest::addColumn<QString>("oracle");
        QTest::newRow("by the counterexample") << "auto";
        QTest::newRow("by running") << "run";
    }
    void reductionKeepsSymptom() {
        QFETCH(const QString, oracle);
        const QJsonValue result =
            jsonOf(run("localize", "errors.c", "--reduce --evaluations 60 --oracle " + oracle + " -- -O2"));
        const QJsonValue failure = result["failure"];
        QCOMPARE(result["status"], "localized");
        QCOMPARE(failure["pass"], "loop-unroll");
        QVERIFY(failure["counterexample"]["expected"].toString().contains("depth 40"));
        QCOMPARE(failure["proof"]["subject"], "@settle");
        QCOMPARE(result["reproducer"]["ir"].toString().contains("@main("), oracle == "run");
    }

    void legalStepIsUnconfirmed() {
        m_user.add("sum.ll", "define i8 @f(i8 %x) {\n  %y = add i8 %x, %x\n  ret i8 %y\n}\n");
        addScript("grep -q shl \"$2\"");
        const QString command =
            "localize sum.ll --json --evaluations 80 --oracle script:./judge.sh -- -passes=dce,instcombine";
        const ProcessResult outcome = m_user.run(command);
        const QJsonValue result = jsonOf(outcome);
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(result["status"], "unconfirmed");
        QCOMPARE(result["failure"]["pass"], "instcombine");
        QCOMPARE(result["confidence"], "low");
        QVERIFY(!result["functions"].toArray().isEmpty());

        addScript("true");
        QCOMPARE(jsonOf(m_user.run(command))["status"], "undecided");
    }

    void illegalStepIsNotBlamedForAnotherSymptom() {
        m_user.add("both.c",
                   "#define OVERDRAWN\n#include \"triggers.h\"\nint twice(int x) { return x + x; }\n");
        addScript("grep -q shl \"$2\"");
        const QJsonValue result =
            jsonOf(m_user.run("localize both.c --json --evaluations 0 --oracle script:./judge.sh -- "
                              "-passes=sroa,constraint-elimination,instcombine"));
        QCOMPARE(result["status"], "unconfirmed");
        QCOMPARE(result["failure"]["pass"], "instcombine");
    }

    void roundingExcusesOnlySmallDifferences() {
        const auto printing = [](const char* output) {
            return ProgramRun{.ending = ProgramRun::Ending::Exited, .output = output};
        };
        UnspecifiedOutput unspecified;
        unspecified.widen(printing("x=0x1.8p+0"), printing("x=0x1.8000000000001p+0"),
                          UnspecifiedOutput::Extent::Rounding);
        QVERIFY(unspecified.allows(printing("x=0x1.8p+0"), printing("x=0x1.7fffffffffff0p+0")));
        QVERIFY(!unspecified.allows(printing("x=0x1.8p+0"), printing("x=0x1.9p+0")));
    }

    void leewayFreesOnlyWhatVaried_data() {
        QTest::addColumn<QByteArray>("other");
        QTest::addColumn<QByteArray>("actual");
        QTest::addColumn<bool>("allowed");
        const auto row = [](const char* name, const char* other, const char* actual, bool allowed) {
            QTest::newRow(name) << QByteArray(other) << QByteArray(actual) << allowed;
        };
        row("that word", "a=1, b=  9\nend\n", "a=1, b=-1.5e+3\nend\n", true);
        row("its neighbour", "a=1, b=  9\nend\n", "a=3, b= 20\nend\n", false);
        row("that line", "nothing\nend\n", "anything at all\nend\n", true);
        row("the next line", "nothing\nend\n", "a=1, b= 20\nEND\n", false);
        row("the rest", "a=1, b= 20\n", "a=1, b= 20\nx\ny\nz", true);
        row("before the rest", "a=1, b= 20\n", "a=2, b= 20\nend\n", false);
    }
    void leewayFreesOnlyWhatVaried() {
        QFETCH(const QByteArray, other);
        QFETCH(const QByteArray, actual);
        const auto printing = [](const QByteArray& output) {
            return ProgramRun{.ending = ProgramRun::Ending::Exited, .output = output};
        };
        const ProgramRun reference = printing("a=1, b= 20\nend\n");
        UnspecifiedOutput unspecified;
        unspecified.widen(reference, printing(other));
        QVERIFY(unspecified.allows(reference, printing(other)));
        QTEST(unspecified.allows(reference, printing(actual)), "allowed");
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "VerdictTest.moc"
