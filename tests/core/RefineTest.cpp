#include "core/investigation/Check.h"
#include "core/ir/IrHelper.h"
#include "core/model/StockTools.h"
#include "core/oracle/PermissiveOptions.h"
#include "core/oracle/RefineOracle.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/support/Random.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/SourceFolder.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

using namespace culprit;

namespace {

QByteArray pairFile(const QString& name) {
    return readFile(CULPRIT_SOURCE_DIR "/tests/core/refinement/" + name);
}

QByteArray module(const QByteArray& header, const QByteArray& body) {
    return pairFile("prelude.ll") + "define " + header + " {\n" + body + "\n}\n";
}

/// A file holds diffs with blank lines between them. Each starts with its kind and name:
/// - `right`, `wrong`: whether the new version refines the old one;
/// - `one-way`, `equal`: it does, and the reverse does not or does;
/// - `unsupported`: the name is part of the reason.
void addPairs(const QStringList& files) {
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    QTest::addColumn<Correctness>("verdict");
    const QMap<QString, QList<Correctness>> kinds{{"right", {Correctness::Correct}},
                                                  {"wrong", {Correctness::Wrong}},
                                                  {"one-way", {Correctness::Correct, Correctness::Wrong}},
                                                  {"equal", {Correctness::Correct, Correctness::Correct}},
                                                  {"unsupported", {Correctness::Undecided}}};
    for (const QString& file : files) {
        for (const QString& entry : QString::fromUtf8(pairFile(file + ".pairs")).split("\n\n")) {
            QStringList lines = entry.split('\n');
            const QString title = lines.takeFirst();
            const auto without = [&](char mark) {
                QByteArray text = pairFile("prelude.ll");
                for (const QString& line : lines)
                    if (!line.startsWith(mark))
                        text += line.mid(2).toUtf8() + '\n';
                return text;
            };
            const QList<Correctness> verdicts = kinds.value(title.section(": ", 0, 0));
            QVERIFY2(!verdicts.isEmpty(), qPrintable(title));
            const QByteArray name = title.section(": ", 1).toUtf8();
            QTest::newRow(name) << without('+') << without('-') << verdicts.front();
            if (verdicts.size() == 2)
                QTest::newRow(name + ", reversed") << without('-') << without('+') << verdicts.back();
        }
    }
}

void judgePair(IrHelper& helper) {
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    QFETCH(Correctness, verdict);
    // The full check spends its whole budget on a right pair, so that gets a brief one with undef inputs.
    const OracleHint withUndef{
        .inputs = R"({"function": "@f", "steps": 0, "input": {"seed": "0", "values": [], "undef": true}})"};
    const bool isRight = verdict == Correctness::Correct;
    const Judgement judgement =
        RefineOracle().judge({before, after, isRight ? withUndef : OracleHint(), isRight}, helper, {});
    QVERIFY2(
        judgement.verdict == verdict,
        qPrintable(judgement.reason.english() + judgement.mismatch.value_or(Mismatch()).actual.english()));
    if (verdict == Correctness::Undecided)
        QVERIFY2(judgement.reason.english().contains(QTest::currentDataTag()),
                 qPrintable(judgement.reason.english()));
    else
        QCOMPARE(RefineOracle().judge({before, after, judgement.hint, true}, helper, {}).verdict, verdict);
}

/// A module that LLVM optimizes as the LangRef allows, although a naive reading sees a difference.
struct SoundChange {
    const char* name;
    const char* passes;
    const char* ir;
    Correctness verdict = Correctness::Correct;
};

const SoundChange soundChanges[] = {
    {"a square root is rounded once", "instsimplify",
     "define double @f() { %r = call double @llvm.sqrt(double 0x7FEFFFFFFFFFFFFF)  ret double %r }"},
    {"the C library's tanh is off by two places", "instsimplify",
     "declare double @tanh(double)  "
     "define double @f() { %r = call double @tanh(double 0x3FDE195F526ED1C0)  ret double %r }"},
    {"an unused load beside a noalias argument", "simplifycfg",
     "define i8 @f(ptr noalias %p, ptr dereferenceable(1) %q, i1 %c) { e: store i8 1, ptr %p "
     "br i1 %c, label %a, label %b  a: %v = load i8, ptr %q  br label %b "
     "b: %r = phi i8 [%v, %a], [0, %e]  ret i8 %r }"},
    {"an unused load of a freed dereferenceable argument", "simplifycfg",
     "declare void @free(ptr)  define i8 @f(ptr dereferenceable(1) %p, i1 %c) { e: call void @free(ptr %p) "
     "br i1 %c, label %a, label %b  a: %v = load i8, ptr %p  br label %b "
     "b: %r = phi i8 [%v, %a], [0, %e]  ret i8 %r }"},
    {"the spare bits of a stored i1", "early-cse",
     "define i8 @f(ptr %p) { %r = load i8, ptr %p  %v = load i1, ptr %p  store i1 %v, ptr %p  ret i8 %r }"},
    {"a norecurse function that recurses", "globalopt",
     "@g = internal global i1 0  define i1 @f(i1 %c) norecurse { store i1 %c, ptr @g "
     "br i1 %c, label %a, label %b  a: call i1 @f(i1 false)  br label %b  b: %r = load i1, ptr @g  ret i1 %r "
     "}"},
    {"returned on a call", "instcombine",
     "define i8 @g(i8 %x) { ret i8 0 }  define i8 @f(i8 %x) { %r = call i8 @g(i8 returned %x)  ret i8 %r }"},
    {"a speculatable function that divides by zero", "simplifycfg",
     "define i8 @g(i8 %x) speculatable memory(none) nounwind willreturn { %r = udiv i8 1, %x  ret i8 %r } "
     "define i8 @f(i8 %x, i1 %c) { e: br i1 %c, label %a, label %b  a: %v = call i8 @g(i8 %x)  br label %b "
     "b: %r = phi i8 [%v, %a], [0, %e]  ret i8 %r }"},
    {"an inlined variable that fills the address space", "always-inline",
     R"(target datalayout = "p:16:16"  declare void @use(ptr)
        define internal void @g() alwaysinline { %a = alloca [20000 x i8]  call void @use(ptr %a)  ret void }
        define void @f(i1 %c) { br i1 %c, label %a, label %b  a: call void @g()  ret void  b: ret void })",
     Correctness::Undecided},
    {"a noalias result that is a global", "gvn",
     "@g = global i8 0  define noalias ptr @m() { ret ptr @g }  define i8 @f() { %p = call ptr @m() "
     "store i8 1, ptr @g  store i8 2, ptr %p  %r = load i8, ptr @g  ret i8 %r }",
     Correctness::Undecided},
    {"a callee's dynamic denormal mode", "inline",
     R"(define internal i1 @g(double %x) "denormal-fp-math"="dynamic" { %r = fcmp oeq double %x, 0.0  ret i1 %r }
        define i1 @f(double %x) { %r = call i1 @g(double %x)  ret i1 %r })",
     Correctness::Undecided},
    {"a callee's vscale_range", "instcombine",
     "define internal i32 @g() vscale_range(4) { %r = call i32 @llvm.vscale()  ret i32 %r } "
     "define i32 @f() { %r = call i32 @g()  ret i32 %r }",
     Correctness::Undecided},
    {"a callee in which null is not valid", "instcombine",
     "define internal void @g() { store i8 1, ptr null  ret void } "
     "define void @f() null_pointer_is_valid { call void @g()  ret void }",
     Correctness::Undecided},
    {"billions of empty elements", "instsimplify",
     "@g = constant {i8, [4294967296 x {}]} {i8 1, [4294967296 x {}] undef} "
     "define i8 @f() { %x = load i8, ptr @g  ret i8 %x }"},
    {"a wide vector taken apart", "scalarizer",
     "define void @f(ptr %q, i8 %s) { %v = insertelement <256 x i8> zeroinitializer, i8 %s, i8 0 "
     "store <256 x i8> %v, ptr %q  ret void }",
     Correctness::Undecided},
    {"poison in one bit of a byte", "reg2mem",
     "define <8 x i1> @f(<8 x i1> %v) { e: br label %n  n: %r = phi <8 x i1> [%v, %e]  ret <8 x i1> %r }",
     Correctness::Undecided},
    {"an unnamed variable is deleted", "globalopt",
     "@0 = global ptr null  @1 = external global ptr "
     "define void @f(ptr %p) { store ptr %p, ptr @1  ret void }",
     Correctness::Undecided},
    {"memory that metadata calls constant", "function-attrs",
     "define i8 @f(ptr %p) { %x = load i8, ptr %p, !tbaa !0  ret i8 %x } "
     "!0 = !{!1, !1, i64 0, i1 true}  !1 = !{!\"byte\", !2}  !2 = !{}",
     Correctness::Undecided},
};

/// A chain of integer operations on two 8-bit arguments, whose last value is `%last`.
QByteArray randomChain(Random& random) {
    const QByteArrayList operations{"add", "sub", "mul", "and", "or", "xor"};
    QByteArrayList values{"%x", "%y", QByteArray::number(random.below(128))};
    QByteArray body;
    for (const char* name : {"%a", "%b", "%c", "%d", "%last"}) {
        const QByteArray operation = random.pick(operations);
        body += name + (" = " + operation) + " i8 " + values.back() + ", " + random.pick(values) + '\n';
        values << name;
    }
    return body;
}

} // namespace

class RefineTest : public QObject {
    Q_OBJECT

    SourceFolder m_folder;
    IrHelper m_helper;

    Judgement judge(const Comparison& comparison) { return RefineOracle().judge(comparison, m_helper, {}); }

    Judgement check(const QByteArray& before, const QByteArray& after) {
        return checkRefinement(m_folder.add("before.ll", before), m_folder.add("after.ll", after),
                               Toolchain::prepare());
    }

private slots:
    void judgesPairs_data() { addPairs({"arithmetic", "calls", "conventions", "memory", "undef"}); }
    void judgesPairs() { judgePair(m_helper); }

    void judgesPairsOfLlvm22_data() { addPairs({"llvm-22"}); }

    void judgesPairsOfLlvm22() {
        const std::vector<ToolchainSpec> added = ToolchainSpec::all();
        const auto spec = std::ranges::find(added, "22", &ToolchainSpec::name);
        if (spec == added.end())
            QSKIP("the toolchain 22 has not been added");
        static const StockTools tools = Toolchain::prepare({}, {}, *spec).tools();
        IrHelper helper({}, tools);
        judgePair(helper);
    }

    void triesUndefOnlyAsALastResort() {
        const QByteArray before = module("i8 @f(i8 %x)", "%r = shl i8 %x, 1  ret i8 %r");
        const QByteArray after = module("i8 @f(i8 %x)", "%r = add i8 %x, %x  ret i8 %r");
        QCOMPARE(judge({before, after}).mismatch.value_or(Mismatch()).inputs.english(), "%x = undef");
        QCOMPARE(judge({.before = before, .after = after, .quick = true}).verdict, Correctness::Correct);
        const QByteArray main = "define i32 @main() { ret i32 0 }";
        QCOMPARE(judge({before + main, after + main}).verdict, Correctness::Correct);

        const Judgement plain =
            judge({before + "define i8 @g() { ret i8 0 }", after + "define i8 @g() { ret i8 1 }"});
        QCOMPARE(plain.mismatch.value_or(Mismatch()).subject, "@g");
        QCOMPARE(judge({before, after, plain.hint}).verdict, Correctness::Correct);
        QCOMPARE(RefineOracle("@g").judge({before, after}, m_helper, {}).verdict, Correctness::Correct);
    }

    void followsAProgramThroughTheStandardLibrary() {
        const QString path = m_folder.add("tally.cpp", R"(
            #include <iostream>
            #include <list>
            #include <map>
            #include <string>
            #include <vector>
            int main() {
                std::map<int, std::string> names{{2, "two"}, {1, "one"}, {4, "four"}, {3, "three"}};
                names.erase(2);
                std::list<int> keys;
                for (const auto& entry : names)
                    keys.push_front(entry.first);
                keys.pop_back();
                const std::vector<int> row(keys.begin(), keys.end());
                std::cout << row[0] * 10 + row[1] + 7000;
            })");
        const QByteArray before = runProcess({.program = stockTool("clang"),
                                              .arguments = {"-O2", "-Xclang", "-disable-llvm-passes", "-S",
                                                            "-emit-llvm", "-o-", path}})
                                      .output;
        QByteArray after =
            stockOpt({"-passes=function(sroa,early-cse),cgscc(inline),instcombine<no-verify-fixpoint>", "-S"},
                     before)
                .toUtf8();
        const RefineOracle oracle("@main");
        QCOMPARE(oracle.judge({.before = before, .after = after, .quick = true}, m_helper, {}).verdict,
                 Correctness::Correct);
        const Judgement damaged = oracle.judge({before, after.replace(", 7000", ", 8000")}, m_helper, {});
        QVERIFY2(damaged.mismatch.value_or(Mismatch()).expected.english().endsWith(", 7043)"),
                 qPrintable(damaged.reason.english()));
    }

    void interpretsAWholeProgram() {
        const QJsonObject reply = m_helper.call("interpret", {{"ir", R"(
            @llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @start, ptr null}]
            @format = constant [4 x i8] c"%Lg\00"
            declare i32 @printf(ptr, ...)
            define void @start() { call i32 (ptr, ...) @printf(ptr @format, x86_fp80 0xK4000A000000000000000)  ret void }
            define i32 @main() { ret i32 259 })"}});
        QCOMPARE(QByteArray::fromBase64(reply["output"].toString().toUtf8()), "2.5");
        QCOMPARE(reply["status"].toInt(), 3);
    }

    void acceptsSoundChanges_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("passes");
        QTest::addColumn<Correctness>("verdict");
        for (const SoundChange& change : soundChanges)
            QTest::newRow(change.name) << QByteArray(change.ir) << change.passes << change.verdict;
    }

    void acceptsSoundChanges() {
        QFETCH(QByteArray, before);
        QFETCH(QString, passes);
        const QString after = stockOpt({"-passes=" + passes, "-S"}, before);
        QVERIFY(after != stockOpt({"-S"}, before));
        QTEST(judge({before, after.toUtf8()}).verdict, "verdict");
    }

    void findsAnUnearnedNoAlias() {
        for (const char* body : {"store i8 1, ptr %p  %r = load i8, ptr %q  ret i8 %r",
                                 "store i8 1, ptr %p  store i8 2, ptr %q  ret i8 0"})
            QCOMPARE(
                judge({module("i8 @f(ptr %p, ptr %q)", body), module("i8 @f(ptr noalias %p, ptr %q)", body)})
                    .verdict,
                Correctness::Wrong);
    }

    void saysWhenAnOptionAllowsTheDifference() {
        const QString path =
            m_folder.add("loop.ll", module("void @f(i1 noundef %c)",
                                           "br label %l  l: br i1 %c, label %l, label %e  e: ret void"));
        const ProcessResult result = UserFolder().run("localize --json --evaluations 0 \"" + path +
                                                      "\" -- -passes=adce -adce-remove-loops");
        QCOMPARE(jsonOf(result)["failure"].toObject()["signature"].toString(),
                 "Wrong code (or a change that -adce-remove-loops allows by design) after adce");

        QCOMPARE(permissiveOptionAmong({"-passes=gvn", "--force-attribute=f:nounwind"}), "-force-attribute");
        QCOMPARE(permissiveOptionAmong({"-passes=module(internalize),globalopt"}), "internalize");
        QCOMPARE(permissiveOptionAmong(
                     {"-passes=adce", "-adce-remove-loops=false", "-internalize-public-api-list=f"}),
                 "");
    }

    void acceptsAnInputAgainstItself_data() { judgesPairs_data(); }

    void acceptsAnInputAgainstItself() {
        QFETCH(QByteArray, before);
        // An unchanged function is not even run.
        const QByteArray marked = QByteArray(before)
                                      .replace(" {\n", " {\n%unused = add i8 0, 0\n")
                                      .replace("0, 0\nb:", "0, 0\nbr label %b\nb:");
        QVERIFY(judge({.before = before, .after = marked, .quick = true}).verdict != Correctness::Wrong);
    }

    void holdsAFunctionToNewAttributes_data() {
        QTest::addColumn<QByteArray>("header");
        for (const char* header :
             {"noundef ptr @f(ptr %p)", "nonnull ptr @f(ptr %p)", "ptr @f(ptr readonly %p)",
              "ptr @f(ptr returned %p)", "ptr @f(ptr align 16 %p)", "ptr @f(ptr dereferenceable(64) %p)",
              "ptr @f(ptr %p) memory(read)", "ptr @f(ptr %p) noreturn"})
            QTest::newRow(header) << QByteArray(header);
    }

    void holdsAFunctionToNewAttributes() {
        QFETCH(QByteArray, header);
        const QByteArray body = "%r = load ptr, ptr %p  store i8 1, ptr %p  ret ptr %r";
        QCOMPARE(judge({module("ptr @f(ptr %p)", body), module(header, body)}).verdict, Correctness::Wrong);
    }

    void showsTheCounterexample() {
        const Judgement judgement = judge({module("i8 @f(i8 %x)", "%r = add i8 %x, 1  ret i8 %r"),
                                           module("i8 @f(i8 %x)", "%r = add nsw i8 %x, 1  ret i8 %r")});
        const Mismatch mismatch = judgement.mismatch.value_or(Mismatch());
        QCOMPARE(QStringList({mismatch.subject, mismatch.inputs.english(), mismatch.expected.english(),
                              mismatch.actual.english()}),
                 QStringList({"@f", "%x = 127", "returns -128", "returns poison"}));
    }

    void agreesWithTheOptimizerAndNoticesAFlippedBit() {
        Random random(1);
        const QByteArray header = "i8 @f(i8 %x, i8 %y)";
        for (int round = 0; round < 25; ++round) {
            const QByteArray chain = randomChain(random);
            const QByteArray before = module(header, chain + "ret i8 %last");
            const auto verdictAfterOptimizing = [&](const QByteArray& ir) {
                const QByteArray after =
                    stockOpt({"-passes=reassociate,instsimplify,gvn", "-S"}, ir).toUtf8();
                return judge({.before = before, .after = after, .quick = true}).verdict;
            };
            const QByteArray flip = "%r = xor i8 %last, " + QByteArray::number(1 << random.below(7));
            QCOMPARE(verdictAfterOptimizing(before), Correctness::Correct);
            QCOMPARE(verdictAfterOptimizing(module(header, chain + flip + "  ret i8 %r")),
                     Correctness::Wrong);
        }
    }

    void refusesMalformedRequests() {
        const QByteArray valid = module("void @f()", "ret void");
        QVERIFY(judge({valid, "define"}).reason.english().startsWith("after"));
        QVERIFY(judge({.before = valid, .after = valid, .hint = {.inputs = "{}"}})
                    .reason.english()
                    .contains("hint"));
        QVERIFY(
            judge({valid, module("i8 @f()", "ret i8 0")}).reason.english().contains("different signatures"));
    }

    void checkNeedsFunctionsToPair() {
        const QByteArray source = module("i8 @src()", "ret i8 0");
        QVERIFY(check(source, module("i8 @tgt()", "ret i8 1")).mismatch);
        const QByteArray both = source + "define i8 @tgt() { ret i8 1 }";
        QVERIFY(check(both, both).mismatch);
        QVERIFY(check(source, module("i8 @third()", "ret i8 1"))
                    .reason.english()
                    .contains("no function of the same name"));
    }

    void checkNamesTheBadFile() {
        const QByteArray valid = module("void @f()", "ret void");
        const auto complaint = [&](const QString& path) {
            try {
                checkRefinement(m_folder.add("valid.ll", valid), path, Toolchain::prepare());
            } catch (const InputError& error) {
                return error.message().english();
            }
            return QString();
        };
        for (const QString& path :
             {m_folder.path("missing.ll"), m_folder.add("prose.ll", "not IR"),
              m_folder.add("unverified.ll", module("i8 @f()", "%r = add i8 %r, 1  ret i8 %r"))})
            QVERIFY2(complaint(path).contains(path), qPrintable(path));
    }

    void checkLendsTheLayoutThatOptAdded() {
        const QByteArray header = "i8 @f(i16 %x)";
        const QByteArray before =
            module(header, "%p = alloca i16  store i16 %x, ptr %p  %r = load i8, ptr %p  ret i8 %r");
        const QByteArray bigEndian = "target datalayout = \"E\"\n";
        const QByteArray high = module(header, "%h = lshr i16 %x, 8  %r = trunc i16 %h to i8  ret i8 %r");
        QCOMPARE(check(before, bigEndian + high).verdict, Correctness::Correct);
        QCOMPARE(check(before, high).verdict, Correctness::Wrong);
    }
};

QTEST_GUILESS_MAIN(RefineTest)
#include "RefineTest.moc"
