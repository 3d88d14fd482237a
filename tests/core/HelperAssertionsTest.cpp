#include "core/ir/IrHelper.h"
#include "core/support/Process.h"
#include "core/support/Random.h"
#include "core/toolchain/LlvmInstall.h"
#include "core/toolchain/Recipe.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/StockOpt.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace culprit;

namespace {

/// Links the helper with the toolchain's objects, which have assertions, in place of the release's own.
void linkHelper(const ToolchainCache& cache, const QString& output) {
    QStringList arguments{"-fuse-ld=lld", "-no-pie",        "-Wl,-S",         "-o",
                          output,         ASSERTING_HELPER, "-Wl,--start-lib"};
    for (const QString& source : optComponent().probedSources(cache.sourceFolder))
        arguments += recipe::quick.objectOf(source);
    for (const QString& source : optComponent().plainSources())
        arguments += recipe::plain.objectOf(source);
    arguments += "-Wl,--end-lib";
    runChecked({.program = stockTool("clang++"),
                .arguments = arguments + LlvmInstall::inspect(cache.spec).libraries,
                .directory = cache.buildFolder});
}

} // namespace

/// The released libraries do not check their preconditions, so a broken one is silent everywhere else.
class HelperAssertionsTest : public QObject {
    Q_OBJECT

    StockTools m_tools{.helper = privateFile("culprit-ir-asserting")};
    std::optional<IrHelper> m_helper;
    QString m_testFolder;

    /// Fails the test if the helper dies, with what it said.
    QJsonObject call(const QString& command, QJsonObject request) try {
        return m_helper->call(command, request);
    } catch (const HelperError& error) {
        request["command"] = command;
        const QByteArray line = QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n';
        if (const ProcessResult alone = runProcess({.program = m_tools.helper, .input = line});
            !alone.succeeded())
            QTest::qFail(alone.errors + line, __FILE__, __LINE__);
        return {{"error", error.message().english()}};
    }

    void shrinkInEveryWay(const QString& ir) {
        for (int kind = 0, kinds = 1; kind < kinds; ++kind)
            kinds =
                call("shrink", {{"ir", ir}, {"kind", kind}, {"first", 0}, {"end", INT_MAX}})["kinds"].toInt();
    }

    /// One of its functions, if it is small and parses.
    QString partOf(const QString& path, Random& random) {
        static const QRegularExpression definition(R"(\ndefine [^@\n]*@([\w.]+)\()");
        const QString text = readFile(m_testFolder + '/' + path);
        QStringList names;
        for (const auto& match : definition.globalMatch(text))
            names += match.captured(1);
        if (names.isEmpty() || text.size() > 20'000)
            return {};
        const QString part =
            call("extract", {{"ir", text}, {"function", random.pick(names)}})["ir"].toString();
        return part.size() > 3000 ? QString() : part;
    }

private slots:
    void initTestCase() {
        m_testFolder = Toolchain::prepare().sourceFile("llvm/test/Transforms");
        linkHelper(ToolchainCache::locate(), m_tools.helper);
        m_helper.emplace(std::stop_token(), m_tools);
    }

    void hasAssertions() {
        const QByteArray program = readFile(m_tools.helper);
        for (const char* message : {"Bit widths must be the same", "Uses remain when a value is destroyed",
                                    "cast<Ty>() argument of incompatible type"})
            QVERIFY2(program.contains(message), message);
    }

    void refusesInvalidIrWithDebugInformation() {
        const QString ir = R"(define i8 @f() { %a = add i8 %a, 1  ret i8 %a }
                              !llvm.module.flags = !{!0}
                              !0 = !{i32 2, !"Debug Info Version", i32 3})";
        QVERIFY(call("embed", {{"ir", ir}})["error"].toString().contains("Only PHI nodes"));
    }

    void mutatesRareCode_data() {
        QTest::addColumn<QString>("mutator");
        QTest::addColumn<QString>("ir");
        QTest::newRow("a shuffle that cannot scale") << "vectors" << R"(define <2 x i8> @f(<2 x i8> %x) {
            %r = shufflevector <2 x i8> %x, <2 x i8> %x, <2 x i32> <i32 1, i32 2>  ret <2 x i8> %r })";
        QTest::newRow("a shuffle of two lengths") << "vectors" << R"(define <4 x i8> @f(<2 x i8> %x) {
            %r = shufflevector <2 x i8> %x, <2 x i8> %x, <4 x i32> zeroinitializer  ret <4 x i8> %r })";
        QTest::newRow("halved vectors") << "vectors" << R"(define void @f(<4 x i8> %x) {
            call {<2 x i8>, <2 x i8>} @llvm.vector.deinterleave2.v4i8(<4 x i8> %x)  ret void })";
        QTest::newRow("an unused vector") << "vectors" << "define i8 @f(i8 %x, <2 x i8> %y) { ret i8 %x }";
        QTest::newRow("compared pointers")
            << "vectors" << "define i1 @f(ptr %p) { %r = icmp eq ptr %p, null  ret i1 %r }";
        QTest::newRow("a type without a zero") << "add-edge" << R"(define target("own") @f() {
            br label %a  a: %x = call target("own") @f()  br label %b
            b: %y = phi target("own") [%x, %a]  ret target("own") %y })";
        QTest::newRow("the largest alignment")
            << "" << "define void @f(ptr %p) { store i8 0, ptr %p, align 4294967296  ret void }";
    }

    /// The verifier overlooks some ill-typed instructions that the parser refuses.
    void mutatesRareCode() {
        QFETCH(QString, mutator);
        QFETCH(QString, ir);
        QJsonArray programs =
            call("scramble", {{"parts", QJsonArray{ir}},
                              {"first", mutator},
                              {"edits", QJsonArray::fromVariantList(QVariantList(20, 0))}})["programs"]
                .toArray();
        QCOMPARE(programs.size(), 20);
        for (const QJsonValue variant :
             call("mutate", {{"program", ir}, {"count", 100}})["variants"].toArray())
            programs += variant["program"];
        for (const QJsonValue program : programs)
            QCOMPARE(call("embed", {{"ir", program}})["error"].toString(), "");
    }

    void checksRareWidths_data() {
        QTest::addColumn<QString>("callee");
        QTest::newRow("ldexp") << "float @llvm.ldexp.f32.i256(float 1.0, i256 -1)";
        QTest::newRow("powi") << "float @llvm.powi.f32.i256(float 1.0, i256 3)";
        QTest::newRow("a narrow character") << "i32 (ptr, ...) @printf(ptr @character, i2 1)";
        QTest::newRow("a wide string") << "i32 (ptr, ...) @printf(ptr @string, i256 -1)";
        QTest::newRow("an odd lane")
            << "void @llvm.donothing()  %lane = getelementptr <4 x i3>, ptr @string, i8 0, i8 1";
        QTest::newRow("a wide address")
            << R"(void @llvm.assume(i1 true) ["dereferenceable"(i256 -1, i64 4)])";
    }

    void checksRareWidths() {
        const QString ir = R"(@character = constant [3 x i8] c"%c\00"
                              @string = constant [3 x i8] c"%s\00"
                              declare i32 @printf(ptr, ...)
                              define void @f() { call %1  %2  ret void })";
        QFETCH(QString, callee);
        QVERIFY(call("refine",
                     {{"before", ir.arg(callee, "")}, {"after", ir.arg(callee, "%unused = add i8 1, 1")}})
                    .contains("verdict"));
    }

    void survivesMutantsOfLlvmsTests() {
        const int wanted = qMax(100, qEnvironmentVariableIntValue("CULPRIT_ASSERTION_SAMPLE"));
        QStringList paths = filesUnder(m_testFolder, {"*.ll"});
        paths.sort();
        Random random(1);
        random.shuffle(paths);
        int used = 0;
        int compared = 0;
        for (const QString& path : paths) {
            const QString part = partOf(path, random);
            if (part.isEmpty())
                continue;
            call("mutate", {{"program", part}, {"seed", used}, {"count", 5}});
            const QJsonObject request{{"parts", QJsonArray{part}}, {"seed", used}, {"edits", QJsonArray{5}}};
            for (const QJsonValue mutant : call("scramble", request)["programs"].toArray()) {
                QCOMPARE(call("embed", {{"ir", mutant}})["error"].toString(), "");
                shrinkInEveryWay(mutant.toString());
                const ProcessResult optimized = runProcess({.program = stockTool("opt"),
                                                            .arguments = {"-O1", "-S"},
                                                            .input = mutant.toString().toUtf8(),
                                                            .timeLimit = std::chrono::minutes(1)});
                compared += optimized.succeeded() &&
                            call("refine",
                                 {{"before", mutant}, {"after", QString(optimized.output)}, {"quick", true}})
                                .contains("verdict");
            }
            if (++used == wanted)
                break;
        }
        QCOMPARE_GT(compared, used / 2);
    }

    void survivesAWholeProgram() {
        const QString ir = sampleProgram() + R"(
            define i32 @main() { %total = call i32 @sum(i32 3, i32 1)  ret i32 0 })";
        const QString whole =
            QString(ir).replace(QRegularExpression(R"(declare (void @use\(.*))"), "define \\1 { ret void }");
        QCOMPARE(call("interpret", {{"ir", whole}})["outcome"].toString(), "defined");
        const QJsonArray unexecuted =
            call("profile", {{"ir", whole}, {"cpuMicroseconds", 5'000'000}})["unexecuted"].toArray();
        QCOMPARE(unexecuted.size(), 2);
        for (int seed = 0; seed < 10; ++seed) {
            const QJsonValue pruned =
                call("prune", {{"ir", whole}, {"blocks", unexecuted}, {"seed", seed}})["ir"];
            QCOMPARE(call("interpret", {{"ir", pruned}})["outcome"].toString(), "defined");
        }
    }
};

QTEST_GUILESS_MAIN(HelperAssertionsTest)
#include "HelperAssertionsTest.moc"
