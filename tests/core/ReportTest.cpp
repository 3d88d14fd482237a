#include "core/report/Report.h"
#include "core/autosave/Trust.h"
#include "core/input/Examples.h"
#include "core/investigation/InputAttempt.h"
#include "core/report/Respelling.h"
#include "core/support/Error.h"
#include "tests/support/UserFolder.h"

#include <QTest>

using namespace culprit;

namespace {

QString example(const char* name) {
    return QString::fromUtf8(readFile(bundledExample(name).inputPath));
}

QString fenced(const QString& text, const QString& language = {}) {
    return "```" + language + '\n' + text + "\n```\n";
}

const QString healthy = "define i32 @step(i32 %x) {\n  ret i32 %x\n}\n";
const QString alive2 =
    "define i16 @f(i16 %x) {\n#0:\n  ret i16 %x\n}\n=>\ndefine i16 @f(i16 %x) {\n#0:\n  ret i16 0\n}\n"
    "Transformation doesn't verify!";

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

    Attempt import(const QString& report, Request request = {}) {
        m_user.add("report.md", report.toUtf8());
        request.inputPath = m_user.path("work/report.md");
        return reproduceInput(request, m_worker);
    }

    QString refusal(const QString& report) {
        try {
            import(report);
        } catch (const InputError& error) {
            return error.message().english();
        }
        return {};
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    Worker m_worker{m_toolchain, {}};
    UserFolder m_user;

private slots:
    void reproduces_data() {
        QTest::addColumn<QString>("report");
        QTest::addColumn<QString>("arguments");
        const QString ir = example("crash");
        const QString gvn = "-passes=gvn";
        const auto row = [](const char* name, const QString& report, const QString& arguments) {
            QTest::newRow(name) << report << arguments;
        };
        row("comment", fenced("; bin/opt -passes=gvn reduced.ll -S\n" + ir), gvn);
        row("prose", "It crashes with `opt-20 -p gvn -o out.ll`, sadly.\n" + fenced(ir, "llvm"), "-p=gvn");
        row("sentence", fenced(ir) + "Run opt --passes=\"gvn\" on the above to see it - or not.",
            "--passes=gvn");
        row("flag alone", fenced(ir) + "(Use -passes=gvn).", gvn);
        row("in quotes", fenced(ir) + R"(Both "opt -passes=dce" and "opt -passes=gvn -enable-pre" do.)",
            gvn + " -enable-pre");
        row("remark", fenced(QString(ir).replace("0, 0", "0, 0  // <- here")) + "opt -passes=gvn", gvn);
        row("title", "# [GVN] Assertion failure\n" + fenced(ir), gvn);
        row("legacy", fenced("opt -gvn < a.ll > b.ll 2>&1") + fenced(ir), "-gvn");
        row("transcript",
            fenced("$ cat a.ll\n" + ir + "$ ./bin/opt -S \\\n  -passes='gvn' a.ll | llc -O3\nopt: boom"),
            gvn);
        row("stack dump",
            fenced(ir) + "<details>\n\n" +
                fenced("0.\tProgram arguments: /opt/x/bin/opt -o /app/output.s -S "
                       "-passes=function(gvn<pre;load-pre>) <source>") +
                "</details>",
            "-passes=function(gvn<pre;load-pre>)");
        row("lit",
            fenced(
                "; RUN: opt < %s -passes=dce -S | FileCheck %s\n; RUN: opt < %s \\\n; RUN:   -passes=gvn\n" +
                ir),
            gvn);
        row("second block", fenced(healthy) + "opt -passes=gvn\n" + fenced(ir), gvn);
        row("one fence for both", fenced(healthy + "becomes\n" + ir) + "opt -passes=gvn", gvn);
        row("no fence, CRLF",
            QString("Hello,\n" + ir + "fails under opt -passes=gvn.\n").replace("\n", "\r\n"), gvn);
        row("indented", QString("opt -passes=gvn:\n\n" + ir).replace("\n", "\n    "), gvn);
        row("quoted", QString("\n" + fenced(ir) + "opt \u2013passes=\u201Cgvn\u201D").replace("\n", "\n> "),
            gvn);
        row("tight fence", "opt -passes=gvn\n```" + ir.section("\n\n", 1).trimmed() + "```", gvn);
        row("html", "<pre>" + ir.toHtmlEscaped() + "</pre><code>opt -passes=gvn&lt;pre&gt;</code>",
            "-passes=gvn<pre>");
        row("flag apart", fenced(ir) + "`opt -passes=gvn -mtriple x86_64 -enable-pre=false`",
            gvn + " -mtriple=x86_64 -enable-pre=false");
        row("newer pipeline",
            fenced(ir) + "opt -passes='brand-new,gvn<pre;shiny>' -new-option=1 -vector-library=new",
            "-passes=gvn<pre>");
        row("incomplete",
            "opt -passes=gvn\n" +
                fenced(QString(ir).replace("  ret i32 %next",
                                           "  call void @gone() #3, !dbg !7, !note !9\n  ret i32 %next")),
            gvn);
        row("beside Alive2", fenced(alive2) + fenced(example("wrong-code")) + "InstCombine is wrong.",
            "-passes=instcombine");
        row("C", fenced("% cat small.c\n" + example("wrong-output") + "% opt -passes=sroa,indvars\n3"),
            "-passes=sroa,indvars");
    }

    void reproduces() {
        QFETCH(QString, report);
        const Attempt attempt = import(report);
        QVERIFY2(attempt.failure(), qPrintable(english(attempt.compilation.notes).join('\n')));
        QTEST(attempt.reading->arguments.join(' '), "arguments");
    }

    void respellsNewerIr() {
        QString ir = R"(
define float @f(ptr captures(none) dead_on_return initializes((0, 4)) %p, ptr captures(address, ret: address) %q, double %d) #0 {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr nonnull %a)
  %n = ptrtoaddr ptr %q to i64
  %c = icmp samesign ult i64 %n, 4
  %s = call <vscale x 2 x i32> @llvm.stepvector.nxv2i32()
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 8 %p, <2 x i1> splat (i1 true), <2 x i32> <i32 1, i32 2>)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr align 4 %q, <2 x i1> <i1 true, i1 false>)
  call void @llvm.coro.end(ptr null, i1 false, token none)
  %t = fptrunc nnan double %d to float
  ret float %t
}
@text = constant [13 x i8] c"icmp samesign"
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr captures(none), <2 x i1>, <2 x i32>)
attributes #0 = { memory(argmem: readwrite, errnomem: write) }
attributes #1 = { nocreateundeforpoison }
)";
        QVERIFY(respell(ir).mayMatter);
        const QString read = normalizeIr(ir.toUtf8(), "sample", {}, m_worker);
        for (const char* expected :
             {"ptr nocapture initializes((0, 4)) %p, ptr %q", "(i64 -1, ptr nonnull %a)", "icmp ult",
              "experimental.stepvector", "(ptr %p, i32 8, ", "ptr %q, i32 4, ", "c\"icmp samesign\"",
              "memory(write, argmem: readwrite, inaccessiblemem: none)"})
            QVERIFY2(read.contains(expected), expected);
        QVERIFY(respell(ir).isEmpty());
    }

    void respellsFloatLiterals_data() {
        QTest::addColumn<QString>("newer");
        QTest::addColumn<QString>("older");
        const auto row = [](const char* newer, const char* older) {
            QTest::newRow(newer) << QString(newer) << QString(older);
        };
        row("half f0x3C00", "half 1.0");
        row("bfloat f0x3F80", "bfloat 1.0");
        row("float f0x3FC00000", "float 1.5");
        row("float f0x00000001", "float 0x36A0000000000000");
        row("double f0xBFF8000000000000", "double -1.5");
        row("x86_fp80 f0x3FFF8000000000000000", "x86_fp80 0xK3FFF8000000000000000");
        row("fp128 f0x3FFF0000000000000000000000000001", "fp128 0xL00000000000000013FFF000000000000");
        row("<2 x float> <float -inf, float +snan(0x1)>",
            "<2 x float> <float 0xFFF0000000000000, float 0x7FF0000020000000>");
        row("<2 x half> splat (half +qnan)", "<2 x half> splat (half 0xH7E00)");
    }

    void respellsFloatLiterals() {
        QFETCH(const QString, newer);
        QFETCH(const QString, older);
        const QString module = "@f0x3C00 = global %1\n";
        QString ir = module.arg(newer);
        QCOMPARE(respell(ir).phrases.size(), 1);
        QCOMPARE(normalizeIr(ir.toUtf8(), "newer", {}, m_worker),
                 normalizeIr(module.arg(older).toUtf8(), "older", {}, m_worker));
    }

    void roundsADecimalToFloat() {
        const Attempt attempt =
            import(fenced("@tenth = global float 1.000000e-01\n" + example("crash")) + "opt -passes=gvn");
        QVERIFY(attempt.compilation.program.contains("float 0x3FB99999A0000000"));
    }

    void respellsAPlainFile() {
        m_user.add("a.ll", example("crash").replace("icmp", "icmp samesign").toUtf8());
        QVERIFY(reproduceInput({m_user.path("work/a.ll"), {"-passes=gvn"}}, m_worker).failure());
    }

    void takesNoUnknownProcessorForTheFailure() {
        const Attempt attempt =
            import(fenced(healthy) + "opt -passes=slp-vectorizer -mtriple=x86_64 -mcpu=futurelake");
        QVERIFY(!attempt.failure());
        QVERIFY(english(attempt.compilation.notes).join(' ').contains("Dropped `futurelake`"));
    }

    void dropsFlagsThatReachOutside() {
        const QString target = m_user.path("work/written");
        const Attempt opt = import(fenced(example("crash")) + "opt -load-pass-plugin " + target +
                                   " -load=x.so @flags "
                                   "-info-output-file=1 -ir-dump-directory=d -summary-file=s "
                                   "-passes=insert-gcov-profiling -passes=gvn");
        QCOMPARE(opt.reading->arguments, QStringList{"-passes=gvn"});
        QVERIFY(english(opt.compilation.notes).join(' ').contains("Dropped `-load-pass-plugin="));
        const Attempt clang = import(fenced("int f(void) { return 1; }", "c") +
                                         "clang -O1 -fwrapv -fplugin=x.so -Xclang -load "
                                         "-Wp,-MD,x -include " +
                                         target + " @flags -B. -mllvm -load=x.so -MF " + target,
                                     {.oracle = OracleKind::Crash});
        QCOMPARE(clang.reading->arguments, (QStringList{"-O1", "-fwrapv"}));
        QVERIFY(!QFile::exists(target));
    }

    void aZeroByteSmugglesNoFlag() {
        const QString flag = QString("-mtriple=x86_64") + QChar(0) + "-info-output-file=written";
        QCOMPARE(import(fenced(example("crash")) + "opt -passes=gvn " + flag).reading->arguments,
                 QStringList{"-passes=gvn"});
        QVERIFY_THROWS_EXCEPTION(InputError, m_worker.runner.run({{}, {flag}}));
    }

    void refusesCodeThatReadsLocalFiles() {
        QVERIFY(
            refusal("define void @f() {\n  call void asm \".inc$(bin$) x\", \"\"()\n  ret void\n}\nopt -O2")
                .contains("can read files"));
        m_user.add("private.h", "int secret = 7;");
        const QString path = m_user.path("work/private.h");
        QVERIFY(
            refusal(fenced("#define H \"" + path + "\"\n#include H\nint f(void) { return secret; }", "c") +
                    "clang -O2")
                .contains("only system headers"));
        QVERIFY(refusal(fenced("module asm \".incbin \\22" + path + "\\22\"\n" + healthy) + "opt -O2")
                    .contains("can read files"));
    }

    void readsClangsCrashFiles() {
        m_user.add("small-1a2b.c", "int f(int x) { return x; }");
        m_user.add(
            "small-1a2b.sh",
            R"( "/usr/bin/clang" "-cc1" "-triple" "x86_64-pc-linux-gnu" "-emit-obj" "-O1" "-D" "N=1" "-x" "c" "small-1a2b.c")");
        const Attempt attempt = reproduceInput(
            {.inputPath = m_user.path("work/small-1a2b.sh"), .oracle = OracleKind::Crash}, m_worker);
        QCOMPARE(attempt.reading->arguments, (QStringList{"--target=x86_64-pc-linux-gnu", "-O1", "-DN=1"}));
    }

    void saysWhyNot() {
        QVERIFY(refusal(fenced(alive2) + "opt -passes=instcombine").contains("Alive2"));
        QVERIFY(refusal("See https://godbolt.org/z/abc").contains("Compiler Explorer"));
        QVERIFY(refusal("opt -O2 on the attached file").contains("attachment"));
        QVERIFY(refusal(fenced(QString(healthy).replace("ret", "newop")) + "opt -O2").contains("newer LLVM"));
    }

    void takesCorrections() {
        const QString report = fenced(healthy) + fenced(example("crash")) + "opt -passes=dce";
        QVERIFY(import(report, {.arguments = {"-passes=gvn"}}).failure());
        QVERIFY(!import(report, {.arguments = {"-passes=gvn"}, .reportLine = 3}).failure());
    }

    void keepsToTheToolAskedFor() {
        const QString report = fenced(example("crash")) + "opt -passes=gvn\nllc -O1 a.ll";
        QVERIFY(import(report).failure());
        QCOMPARE(import(report, {.tool = ToolKind::Llc}).reading->arguments, QStringList{"-O1"});
    }

    void filtersTheLlcArgumentsOfSomebodysInvestigation() {
        const auto check = [&](const QString& argument) {
            requireHarmless(m_user.path("work/sent.db"),
                            {{"a.ll", {argument}, ToolKind::Llc}, healthy.toUtf8()}, m_toolchain, {});
        };
        check("-asm-verbose");
        QVERIFY_THROWS_EXCEPTION(Untrusted, check("-split-dwarf-output=written"));
    }

    void readsStandardInput() {
        Command command = m_user.command({"localize", "-", "--json", "--evaluations", "0"});
        command.input = (fenced(example("crash")) + "opt -passes=gvn").toUtf8();
        const QJsonValue json = jsonOf(runProcess(command));
        QCOMPARE(json["failure"]["pass"], "gvn");
        QCOMPARE(json["notes"][0],
                 "Took the IR at lines 5 to 19 of the report, with `-passes=gvn` from line 22.");
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "ReportTest.moc"
