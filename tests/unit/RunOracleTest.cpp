#include "core/oracle/RunOracle.h"
#include "core/ir/IrHelper.h"
#include "core/ir/ProgramRun.h"
#include "core/oracle/ScriptOracle.h"
#include "core/support/Error.h"
#include "tests/support/SourceFolder.h"

#include <QTest>

using namespace culprit;
using namespace std::chrono_literals;

namespace {

/// An IR program whose `main` has this body.
QByteArray program(const QByteArray& body) {
    return R"(@number = constant [4 x i8] c"%d\0A\00"
              @fraction = constant [4 x i8] c"%f\0A\00"
              declare i32 @printf(ptr, ...)
              define i32 @main() {
           )" +
           body + "\n}\n";
}

QByteArray printing(const QByteArray& value) {
    return "call i32 (ptr, ...) @printf(ptr @number, i32 " + value + ")\n";
}

const QByteArray succeed = "ret i32 0";
const QByteArray spin = "br label %again\nagain:\nbr label %again";

} // namespace

class RunOracleTest : public QObject {
    Q_OBJECT

    SourceFolder m_folder;
    IrHelper m_helper;

    Judgement judge(const QByteArray& before, const QByteArray& after, bool quick = false) {
        return RunOracle().judge({.before = before, .after = after, .quick = quick}, m_helper, {});
    }

    ProgramRun run(const QString& name, const QByteArray& source) {
        return runIr(m_folder.translate(name, source).ir, 10s, Circumstances::Plain, m_helper);
    }

    QString script(const QByteArray& body) {
        const QString path = m_folder.add("my 脚本.sh", "#!/bin/sh\n" + body);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

private slots:
    void showsWhatDiffers_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("actual");
        QTest::newRow("output") << printing("1") + succeed << printing("2") + succeed
                                << R"(prints "1\n" and exits with status 0)"
                                << R"(prints "2\n" and exits with status 0)";
        QTest::newRow("extra line") << printing("1") + succeed << printing("1") + printing("2") + succeed
                                    << "prints nothing on line 2 and exits with status 0"
                                    << R"(prints "2\n" on line 2 and exits with status 0)";
        QTest::newRow("status") << succeed << QByteArray("ret i32 3") << "exits with status 0"
                                << "exits with status 3";
        QTest::newRow("trap") << succeed << QByteArray("unreachable") << "exits with status 0"
                              << "is killed by signal 4 (Illegal instruction)";
    }
    void showsWhatDiffers() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Judgement judgement = judge(program(before), program(after));
        QVERIFY2(judgement.verdict == Correctness::Wrong, qPrintable(judgement.reason.english()));
        QCOMPARE(judgement.mismatch->describeSubject().english(), "the program");
        QTEST(judgement.mismatch->expected.english(), "expected");
        QTEST(judgement.mismatch->actual.english(), "actual");
    }

    void endlessLoopIsWrongCode() {
        const Judgement judgement = judge(program(succeed), program(spin), true);
        QCOMPARE(judgement.verdict, Correctness::Wrong);
        QVERIFY(judgement.mismatch->actual.english().startsWith("does not end"));
    }

    void slowIsNotEndless() {
        const QByteArray ir = m_folder
                                  .translate("slow.c", R"(
            int main(void) { volatile unsigned n = 0; while (n < 60000000) n = n + 1; })")
                                  .ir;
        QCOMPARE(judge(ir, ir + "; not the cached text", true).verdict, Correctness::Correct);
    }

    void doesNotBlameOptimizer_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("reason");
        const QByteArray other = program(printing("7") + succeed);
        QTest::newRow("trap") << program("unreachable") << other << "is killed by signal";
        QTest::newRow("endless") << program(spin) << other << "does not end";
        QTest::newRow("no main") << QByteArray("@g = global i8 0") << other << "no main";
        QTest::newRow("not IR") << other << QByteArray("garbage") << "optimized program cannot be run";
        QTest::newRow("other machine") << "target triple = \"riscv64\"\n" + other << other << "riscv64";
        QTest::newRow("missing function")
            << "declare void @absent()\n" + program("call void @absent()\n" + succeed) << other << "absent";
        QTest::newRow("uninitialized")
            << program("%p = alloca i32\n%v = load i32, ptr %p\n" + printing("%v") + succeed) << other
            << "every run";
        QTest::newRow("poison") << program("%v = add nuw i8 200, 100\n%c = icmp eq i8 %v, 0\n"
                                           "br i1 %c, label %end, label %end\nend:\n" +
                                           succeed)
                                << other << "undefined behaviour";
        const QByteArray printSum = "\ncall i32 (ptr, ...) @printf(ptr @fraction, double %v)\n" + succeed;
        QTest::newRow("fast-math") << program("%v = fadd fast double 1.0, 2.0" + printSum)
                                   << program("%v = fadd double 1.0, 2.001" + printSum) << "fast-math";
    }
    void doesNotBlameOptimizer() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, reason);
        const Judgement judgement = RunOracle().judge(
            {.before = before, .after = after, .hint = {100us}, .quick = true}, m_helper, {});
        QCOMPARE(judgement.verdict, Correctness::Undecided);
        QVERIFY2(judgement.reason.english().contains(reason), qPrintable(judgement.reason.english()));
    }

    void mainWithoutResultSucceeds() {
        QCOMPARE(judge("define void @main() { ret void }", program(succeed)).verdict, Correctness::Correct);
    }

    void runsInlineFunctionsThatNoLibraryHas() {
        QCOMPARE(run("inline.c", "inline int six(void) { return 6; } int main() { return six(); }")
                     .describeEnding()
                     .english(),
                 "exits with status 6");
    }

    void keepsLayoutThatOptimizerAssumed() {
        const QByteArray before = program(R"(
            %field = getelementptr {i32, i64}, ptr null, i32 0, i32 1
            %offset = ptrtoint ptr %field to i32
            ret i32 %offset)");
        for (const QByteArray& ir : {before, "target triple = \"x86_64-linux-gnu\"\n" + before})
            QCOMPARE(judge(ir, optimizeWithStockOpt({ir, {"-O1"}})).verdict, Correctness::Correct);
    }

    void doubtsWhatDependsOnCodeGenerator() {
        // LLVM 19's instruction selection scales the constant's bits as if they had no explicit leading one.
        const QByteArray after = "@shift = global i32 2\n" + program(R"(
            %shift = load i32, ptr @shift
            %power = shl i32 1, %shift
            %factor = uitofp i32 %power to x86_fp80
            %product = fmul x86_fp80 %factor, 0xK4000C000000000000000
            %wrong = fcmp une x86_fp80 %product, 0xK4002C000000000000000
            %status = zext i1 %wrong to i32
            ret i32 %status)");
        QVERIFY(judge(program(succeed), after).reason.english().contains("back end"));
    }

    void runsCxx() {
        const TranslatedSource source = m_folder.translate("all.cpp", R"(
            #include <iostream>
            #include <math.h>
            #include <stdio.h>
            struct Loud {
                Loud() { std::cout << "hello "; }
                ~Loud() { std::cout << " bye"; }
            } loud;
            __attribute__((constructor(200))) void first() { printf("first "); }
            __attribute__((destructor)) void last() { printf(" last"); }
            thread_local double side = 27;
            int main(int count, char**) {
                try {
                    throw std::runtime_error("thrown ");
                } catch (const std::exception& error) {
                    printf("%s", error.what());
                }
                int absent;
                std::cout << cbrt(side) << ' ' << int(__int128(84) / (count + 1)) << !(std::cin >> absent);
                return 5;
            })");
        const ProgramRun result = runIr(source.ir, 10s, Circumstances::Plain, m_helper);
        QCOMPARE(result.describeEnding().english(), "exits with status 5");
        QCOMPARE(result.output, "first hello thrown 3 421 bye last");
        QCOMPARE(judge(source.ir, optimizeWithStockOpt(source)).verdict, Correctness::Correct);
    }

    void confinesPrograms_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("ending");
        const auto row = [&](const char* name, QByteArray code, const char* ending) {
            QTest::newRow(name) << code.replace("TARGET", '"' + m_folder.path("target").toUtf8() + '"')
                                << ending;
        };
        row("file", R"(int main() { fopen(TARGET, "w"); })", "sandbox");
        row("constructor", R"(__attribute__((constructor)) void f() { fopen(TARGET, "w"); } int main() {})",
            "sandbox");
        row("socket", "int main() { socket(AF_UNIX, SOCK_STREAM, 0); }", "sandbox");
        row("process", "int main() { fork(); }", "sandbox");
        row("descriptor", R"(int main() { write(4, "x", 1); })", "sandbox");
        row("output", R"(int main() { for (;;) puts("again and again"); })", "limit on output");
        row("memory", "int main() { return malloc(1ul << 33) ? 0 : 9; }", "status 9");
        row("resident", "int main() { for (;;) *(volatile char*)malloc(4000) = 1; }", "limit on memory");
        row("sleep", "int main() { return sleep(100000); }", "status 0");
    }
    void confinesPrograms() {
        QFETCH(QByteArray, code);
        QFETCH(QString, ending);
        const QByteArray headers =
            "#include <stdio.h>\n#include <stdlib.h>\n#include <sys/socket.h>\n#include <unistd.h>\n";
        const QString actual = run("confined.c", headers + code).describeEnding().english();
        QVERIFY2(actual.contains(ending), qPrintable(actual));
        QVERIFY(!QFile::exists(m_folder.path("target")));
    }

    void assemblyCannotIncludeFiles() {
        const QByteArray include =
            "module asm \".incbin \\22" + m_folder.add("private", "text").toUtf8() + "\\22\"\n";
        const ProgramRun result = runIr(include + program(succeed), 1s, Circumstances::Plain, m_helper);
        QCOMPARE(result.describeEnding().english(),
                 "cannot be run: generating its machine code failed (blocked)");
    }

    void scriptDecides() {
        const QString log = m_folder.path("calls");
        const ScriptOracle oracle(
            script("echo \"$1\" >> '" + log.toUtf8() + "'\ngrep -q good \"$1\" && grep bad \"$2\""));
        const auto ask = [&](const QByteArray& after) { return oracle.judge({"good", after}, m_helper, {}); };
        QCOMPARE(ask("good").verdict, Correctness::Correct);
        QCOMPARE(ask("bad value").mismatch.value().actual.english(), "bad value");
        QCOMPARE(ask("; ModuleID = 'other'\nbad value").verdict, Correctness::Wrong);
        const QByteArrayList calls = readFile(log).trimmed().split('\n');
        QCOMPARE(calls.size(), 2);
        QVERIFY(!QFile::exists(calls.front()));
    }

    void brokenScriptDecidesNothing() {
        QVERIFY_THROWS_EXCEPTION(InputError, ScriptOracle(m_folder.path("absent")));
        QVERIFY_THROWS_EXCEPTION(InputError, ScriptOracle(m_folder.add("plain", "exit 0")));
        QVERIFY(ScriptOracle(script("sleep 100"), 50ms)
                    .judge({}, m_helper, {})
                    .reason.english()
                    .contains("did not end"));
        QVERIFY(ScriptOracle(script("absent-tool"))
                    .judge({}, m_helper, {})
                    .reason.english()
                    .contains("absent-tool"));
    }
};

QTEST_GUILESS_MAIN(RunOracleTest)
#include "RunOracleTest.moc"
