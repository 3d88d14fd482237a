#include "core/investigation/Check.h"
#include "core/oracle/Licence.h"
#include "core/oracle/RefineOracle.h"
#include "core/support/Error.h"
#include "core/support/Random.h"
#include "core/toolchain/IrService.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/SourceFolder.h"
#include "tests/support/UserFolder.h"

#include <QTest>

using namespace culprit;
using Verdict = Judgement::Verdict;

namespace {

/// One function in two versions. Intrinsics need no declaration, and IR needs no line breaks.
struct Pair {
    const char* name;
    const char* header;
    const char* before;
    const char* after;
};

QByteArray module(const QByteArray& header, const QByteArray& body) {
    return R"(@global = global i32 0
              @text = constant [3 x i8] c"ab\00"
              declare void @use(i8)
              declare void @touch(ptr)
              declare i8 @pure(i8) memory(none) nounwind willreturn
              declare i8 @mayStall(i8) memory(none) nounwind
              declare i64 @strlen(ptr)
              declare i32 @memcmp(ptr, ptr, i64)
              !0 = !{i8 0, i8 10}
              !1 = !{}
              define )" +
           header + " {\n" + body + "\n}\n";
}

/// `after` refines `before`, but not the other way round.
const Pair oneWayPairs[] = {
    {"nsw", "i8 @f(i8 %x)", "%r = add nsw i8 %x, 1  ret i8 %r", "%r = add i8 %x, 1  ret i8 %r"},
    {"nuw on 64 bits", "i64 @f(i64 %x)", "%r = mul nuw i64 %x, 3  ret i64 %r",
     "%r = mul i64 %x, 3  ret i64 %r"},
    {"exact", "i32 @f(i32 %x)", "%r = sdiv exact i32 %x, 4  ret i32 %r", "%r = ashr i32 %x, 2  ret i32 %r"},
    {"disjoint", "i8 @f(i8 %x, i8 %y)", "%r = or disjoint i8 %x, %y  ret i8 %r",
     "%r = add i8 %x, %y  ret i8 %r"},
    {"nneg", "i16 @f(i8 %x)", "%r = zext nneg i8 %x to i16  ret i16 %r",
     "%r = sext i8 %x to i16  ret i16 %r"},
    {"select stops poison", "i1 @f(i1 %x, i1 %y)", "%r = and i1 %x, %y  ret i1 %r",
     "%r = select i1 %x, i1 %y, i1 false  ret i1 %r"},
    {"poison to undef", "i8 @f()", "ret i8 poison", "ret i8 undef"},
    {"undef to a number", "i8 @f()", "ret i8 undef", "ret i8 7"},
    {"undef differs at each use", "i8 @f()", "%r = add i8 undef, undef  ret i8 %r",
     "%r = shl i8 undef, 1  ret i8 %r"},
    {"freeze", "i32 @f(i32 %x)", "ret i32 %x", "%r = freeze i32 %x  ret i32 %r"},
    {"a frozen value is not poison", "i32 @f(i16 %x)",
     "%w = zext i16 %x to i32  %r = add nuw i32 %w, 1  ret i32 %r",
     "%z = freeze i16 %x  %w = zext i16 %z to i32  %r = add nuw i32 %w, 1  ret i32 %r"},
    {"division by zero", "i8 @f(i8 %x)", "%r = udiv i8 1, %x  ret i8 0", "ret i8 0"},
    {"division overflow", "i8 @f(i8 noundef %x)", "%r = srem i8 %x, -1  ret i8 %r", "ret i8 0"},
    {"branch on poison", "i8 @f(i1 %c)", "br i1 %c, label %a, label %a  a: ret i8 0", "ret i8 0"},
    {"assume", "i1 @f(i1 %c)", "call void @llvm.assume(i1 %c)  ret i1 true", "ret i1 %c"},
    {"nnan", "float @f(float %x)", "%r = fneg nnan float %x  ret float %r",
     "%r = fneg float %x  ret float %r"},
    {"ninf", "i1 @f(half %x)", "%r = fcmp ninf oeq half %x, 0xH7C00  ret i1 %r", "ret i1 false"},
    {"nsz", "float @f(float %x)", "%r = fadd nsz float %x, 0.0  ret float %r",
     "%r = fadd float %x, 0.0  ret float %r"},
    {"NaN bits", "double @f(double %x)", "%r = fsub double -0.0, %x  ret double %r",
     "%r = fneg double %x  ret double %r"},
    {"range on a call", "i8 @f(i8 %x)", "%r = call range(i8 0, 4) i8 @llvm.ctpop(i8 %x)  ret i8 %r",
     "%r = call i8 @llvm.ctpop(i8 %x)  ret i8 %r"},
    {"noundef on an argument", "void @f(i8 %x)", "call void @use(i8 noundef %x)  ret void",
     "call void @use(i8 %x)  ret void"},
    {"nonnull on an argument", "void @f(ptr %p)", "call void @touch(ptr nonnull %p)  ret void",
     "call void @touch(ptr %p)  ret void"},
    {"!range", "i8 @f(ptr %p)", "%r = load i8, ptr %p, !range !0  ret i8 %r",
     "%r = load i8, ptr %p  ret i8 %r"},
    {"!noundef", "i8 @f(ptr %p)", "%r = load i8, ptr %p, !noundef !1  ret i8 %r",
     "%r = load i8, ptr %p  ret i8 %r"},
    {"poison in a mask", "<2 x i8> @f(<2 x i8> %v)",
     "%r = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 0, i32 poison>  ret <2 x i8> %r",
     "ret <2 x i8> %v"},
    {"poison spreads in a bitcast", "i8 @f(<2 x i8> %v)",
     "%w = bitcast <2 x i8> %v to i16  %r = trunc i16 %w to i8  ret i8 %r",
     "%r = extractelement <2 x i8> %v, i32 0  ret i8 %r"},
    {"inbounds", "ptr @f(ptr %p, i64 %i)", "%r = getelementptr inbounds i8, ptr %p, i64 %i  ret ptr %r",
     "%r = getelementptr i8, ptr %p, i64 %i  ret ptr %r"},
    {"alignment", "i32 @f(ptr %p)", "%r = load i32, ptr %p, align 8  ret i32 %r",
     "%r = load i32, ptr %p, align 4  ret i32 %r"},
    {"a load past what is dereferenceable", "void @f(ptr dereferenceable(4) %p)",
     "%v = load i64, ptr %p, align 1  ret void", "ret void"},
    {"a store to what may be constant", "void @f(ptr %p)",
     "%v = load i8, ptr %p  store i8 %v, ptr %p  ret void", "%v = load i8, ptr %p  ret void"},
    {"memcpy and memmove", "void @f(ptr %p, ptr %q)",
     "call void @llvm.memcpy(ptr %p, ptr %q, i64 8, i1 false)  ret void",
     "call void @llvm.memmove(ptr %p, ptr %q, i64 8, i1 false)  ret void"},
    {"cttz of zero", "i32 @f(i32 %x)", "%r = call i32 @llvm.cttz(i32 %x, i1 true)  ret i32 %r",
     "%r = call i32 @llvm.cttz(i32 %x, i1 false)  ret i32 %r"},
    {"a call may not return", "i8 @f(i8 %x)", "%r = udiv i8 1, %x  call void @use(i8 0)  ret i8 %r",
     "call void @use(i8 0)  %r = udiv i8 1, %x  ret i8 %r"},
};

/// Neither refines the other.
const Pair differentPairs[] = {
    {"one value in 2^64", "i1 @f(i64 %x)",
     "%y = add i64 %x, 987654321987  %r = icmp eq i64 %y, 55555  ret i1 %r", "ret i1 false"},
    {"signed zero", "float @f(float nofpclass(nan) %x)", "%r = fadd float %x, 0.0  ret float %r",
     "ret float %x"},
    {"unordered", "i1 @f(float %x)", "%r = fcmp olt float %x, 1.0  ret i1 %r",
     "%r = fcmp ult float %x, 1.0  ret i1 %r"},
    {"rounding", "float @f(float %x)", "%r = fdiv float %x, 5.0  ret float %r",
     "%r = fmul float %x, 0x3FC99999A0000000  ret float %r"},
    {"a lane", "i8 @f(<4 x i8> %v)", "%r = extractelement <4 x i8> %v, i32 2  ret i8 %r",
     "%r = extractelement <4 x i8> %v, i32 3  ret i8 %r"},
    {"a reduction", "i8 @f(<4 x i8> %v)", "%r = call i8 @llvm.vector.reduce.smax(<4 x i8> %v)  ret i8 %r",
     "%r = call i8 @llvm.vector.reduce.umax(<4 x i8> %v)  ret i8 %r"},
    {"aliasing", "i8 @f(ptr %p, ptr %q)",
     "store i8 1, ptr %p  store i8 2, ptr %q  %r = load i8, ptr %p  ret i8 %r",
     "store i8 1, ptr %p  store i8 2, ptr %q  ret i8 1"},
    {"provenance", "ptr @f(ptr %p, ptr %q)",
     "%c = icmp eq ptr %p, %q  %r = select i1 %c, ptr %p, ptr %q  ret ptr %r",
     "%c = icmp eq ptr %p, %q  %r = select i1 %c, ptr %q, ptr %q  ret ptr %r"},
    {"a callee reads a global", "void @f()",
     "store i32 1, ptr @global  call void @use(i8 0)  store i32 2, ptr @global  ret void",
     "call void @use(i8 0)  store i32 2, ptr @global  ret void"},
    {"a callee writes a variable", "i8 @f()",
     "%p = alloca i8  store i8 9, ptr %p  call void @touch(ptr %p)  %r = load i8, ptr %p  ret i8 %r",
     "%p = alloca i8  store i8 9, ptr %p  call void @touch(ptr %p)  ret i8 9"},
    {"the order of calls", "void @f()", "call void @use(i8 1)  call void @use(i8 2)  ret void",
     "call void @use(i8 2)  call void @use(i8 1)  ret void"},
    {"a call without effects may not return", "void @f()", "%r = call i8 @mayStall(i8 1)  ret void",
     "ret void"},
    {"a volatile load", "void @f(ptr %p)", "%r = load volatile i8, ptr %p  ret void",
     "%r = load i8, ptr %p  ret void"},
    {"an atomic update", "i8 @f(ptr %p)", "%r = atomicrmw nand ptr %p, i8 3 seq_cst  ret i8 %r",
     "%r = atomicrmw and ptr %p, i8 3 seq_cst  ret i8 %r"},
    {"an endless loop", "void @f(i1 noundef %c)", "br label %l  l: br i1 %c, label %l, label %e  e: ret void",
     "ret void"},
    {"a loop's first round", "i32 @f(i32 noundef %n)",
     "b: br label %l  l: %i = phi i32 [0, %b], [%j, %l]  %j = add i32 %i, 1  %c = icmp slt i32 %j, %n "
     "br i1 %c, label %l, label %e  e: ret i32 %j",
     "ret i32 %n"},
};

/// Each refines the other.
const Pair equalPairs[] = {
    {"algebra", "i32 @f(i32 %x)", "%r = mul i32 %x, 8  ret i32 %r", "%r = shl i32 %x, 3  ret i32 %r"},
    {"two choices of freeze", "i8 @f()", "%r = freeze i8 poison  ret i8 %r",
     "%r = freeze i8 undef  ret i8 %r"},
    {"reassociation", "float @f(float %x, float %y, float %z)",
     "%s = fadd reassoc nsz float %x, %y  %r = fadd reassoc nsz float %s, %z  ret float %r",
     "%s = fadd reassoc nsz float %y, %z  %r = fadd reassoc nsz float %x, %s  ret float %r"},
    {"noalias", "i8 @f(ptr noalias %p, ptr %q)",
     "store i8 1, ptr %p  store i8 2, ptr %q  %r = load i8, ptr %p  ret i8 %r",
     "store i8 2, ptr %q  store i8 1, ptr %p  ret i8 1"},
    {"writable", "void @f(ptr %q, ptr writable dereferenceable(1) %p)",
     "%v = load i8, ptr %p  store i8 %v, ptr %p  ret void", "ret void"},
    {"a variable", "i8 @f(i8 %x)", "%p = alloca i8  store i8 %x, ptr %p  %r = load i8, ptr %p  ret i8 %r",
     "ret i8 %x"},
    {"a funnel shift", "i16 @f(i16 %x)", "%r = call i16 @llvm.fshl(i16 %x, i16 %x, i16 8)  ret i16 %r",
     "%r = call i16 @llvm.bswap(i16 %x)  ret i16 %r"},
    {"a masked load", "<1 x i8> @f(ptr %p)",
     "%r = call <1 x i8> @llvm.masked.load(ptr %p, i32 1, <1 x i1> <i1 true>, <1 x i8> poison)  ret <1 x i8> "
     "%r",
     "%r = load <1 x i8>, ptr %p  ret <1 x i8> %r"},
    {"an x86 shift", "<4 x i32> @f(<4 x i32> %v)",
     "%r = call <4 x i32> @llvm.x86.sse2.psrai.d(<4 x i32> %v, i32 99)  ret <4 x i32> %r",
     "%r = ashr <4 x i32> %v, splat (i32 31)  ret <4 x i32> %r"},
    {"a pure call", "i8 @f(i8 %x)",
     "%a = call i8 @pure(i8 %x)  %b = call i8 @pure(i8 %x)  %r = add i8 %a, %b  ret i8 %r",
     "%a = call i8 @pure(i8 %x)  %r = shl i8 %a, 1  ret i8 %r"},
    {"strlen", "i64 @f()", "%r = call i64 @strlen(ptr @text)  ret i64 %r", "ret i64 2"},
    {"the sign of memcmp", "i1 @f(ptr %p, ptr %q)",
     "%d = call i32 @memcmp(ptr %p, ptr %q, i64 2)  %r = icmp slt i32 %d, 0  ret i1 %r",
     "%d = call i32 @memcmp(ptr %q, ptr %p, i64 2)  %r = icmp sgt i32 %d, 0  ret i1 %r"},
    {"a counting loop", "i8 @f(i8 noundef %n)",
     "b: br label %l  l: %i = phi i8 [0, %b], [%j, %l]  %j = add i8 %i, 1  %c = icmp slt i8 %j, %n "
     "br i1 %c, label %l, label %e  e: ret i8 %j",
     "%r = call i8 @llvm.smax(i8 %n, i8 1)  ret i8 %r"},
    {"an unknown intrinsic that is used alike", "i32 @f(i32 %x)",
     "%y = add i32 %x, 0  %r = call i32 @llvm.x86.bmi.pext.32(i32 %y, i32 5)  ret i32 %r",
     "%r = call i32 @llvm.x86.bmi.pext.32(i32 %x, i32 5)  ret i32 %r"},
};

/// The name is part of the reason.
const Pair unsupportedPairs[] = {
    {"llvm.x86.bmi.pext", "i32 @f(i32 %x)", "%r = call i32 @llvm.x86.bmi.pext.32(i32 %x, i32 -1)  ret i32 %r",
     "ret i32 %x"},
    {"inline assembly", "void @f()", R"(call void asm sideeffect "nop", ""()  ret void)", "ret void"},
    {"ppc_fp128", "ppc_fp128 @f(ppc_fp128 %x)", "%r = fneg ppc_fp128 %x  ret ppc_fp128 %r",
     "ret ppc_fp128 %x"},
    {"undefined behaviour on every input", "i8 @f()", "%r = load i8, ptr null  ret i8 %r", "ret i8 0"},
    {"@touch", "void @f(ptr %p)",
     "store i8 1, ptr %p  call void @touch(ptr initializes((0, 1)) %p)  ret void",
     "call void @touch(ptr initializes((0, 1)) %p)  ret void"},
    {"lost the attributes", "void @f(ptr %p)", "call void @touch(ptr %p) memory(read) willreturn  ret void",
     "call void @touch(ptr %p)  ret void"},
    {"only the optimized module needs", "void @f()", "ret void", "call void @use(i8 0)  ret void"},
};

/// A module that LLVM optimizes as the LangRef allows, although a naive reading sees a difference.
struct SoundChange {
    const char* name;
    const char* passes;
    const char* ir;
    Verdict verdict = Verdict::Correct;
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
     Verdict::Undecided},
    {"a noalias result that is a global", "gvn",
     "@g = global i8 0  define noalias ptr @m() { ret ptr @g }  define i8 @f() { %p = call ptr @m() "
     "store i8 1, ptr @g  store i8 2, ptr %p  %r = load i8, ptr @g  ret i8 %r }",
     Verdict::Undecided},
    {"a callee's dynamic denormal mode", "inline",
     R"(define internal i1 @g(double %x) "denormal-fp-math"="dynamic" { %r = fcmp oeq double %x, 0.0  ret i1 %r }
        define i1 @f(double %x) { %r = call i1 @g(double %x)  ret i1 %r })",
     Verdict::Undecided},
    {"a callee's vscale_range", "instcombine",
     "define internal i32 @g() vscale_range(4) { %r = call i32 @llvm.vscale()  ret i32 %r } "
     "define i32 @f() { %r = call i32 @g()  ret i32 %r }",
     Verdict::Undecided},
    {"a callee in which null is not valid", "instcombine",
     "define internal void @g() { store i8 1, ptr null  ret void } "
     "define void @f() null_pointer_is_valid { call void @g()  ret void }",
     Verdict::Undecided},
    {"billions of empty elements", "instsimplify",
     "@g = constant {i8, [4294967296 x {}]} {i8 1, [4294967296 x {}] undef} "
     "define i8 @f() { %x = load i8, ptr @g  ret i8 %x }"},
    {"a wide vector taken apart", "scalarizer",
     "define void @f(ptr %q, i8 %s) { %v = insertelement <256 x i8> zeroinitializer, i8 %s, i8 0 "
     "store <256 x i8> %v, ptr %q  ret void }",
     Verdict::Undecided},
    {"poison in one bit of a byte", "reg2mem",
     "define <8 x i1> @f(<8 x i1> %v) { e: br label %n  n: %r = phi <8 x i1> [%v, %e]  ret <8 x i1> %r }",
     Verdict::Undecided},
    {"an unnamed variable is deleted", "globalopt",
     "@0 = global ptr null  @1 = external global ptr "
     "define void @f(ptr %p) { store ptr %p, ptr @1  ret void }",
     Verdict::Undecided},
    {"memory that metadata calls constant", "function-attrs",
     "define i8 @f(ptr %p) { %x = load i8, ptr %p, !tbaa !0  ret i8 %x } "
     "!0 = !{!1, !1, i64 0, i1 true}  !1 = !{!\"byte\", !2}  !2 = !{}",
     Verdict::Undecided},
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
    IrService m_service;

    Judgement judge(const Comparison& comparison) { return RefineOracle().judge(comparison, m_service, {}); }

    static void addRow(const Pair& pair, bool reversed, Verdict verdict) {
        QTest::addRow("%s%s", pair.name, reversed ? ", reversed" : "")
            << module(pair.header, reversed ? pair.after : pair.before)
            << module(pair.header, reversed ? pair.before : pair.after) << verdict;
    }

    Judgement check(const QByteArray& before, const QByteArray& after) {
        return checkRefinement(m_folder.add("before.ll", before), m_folder.add("after.ll", after),
                               Toolchain::prepare());
    }

private slots:
    void judgesPairs_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<Verdict>("verdict");
        for (const bool reversed : {false, true}) {
            for (const Pair& pair : oneWayPairs)
                addRow(pair, reversed, reversed ? Verdict::Wrong : Verdict::Correct);
            for (const Pair& pair : equalPairs)
                addRow(pair, reversed, Verdict::Correct);
        }
        for (const Pair& pair : differentPairs)
            addRow(pair, false, Verdict::Wrong);
    }

    void judgesPairs() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(Verdict, verdict);
        const Judgement judgement = judge({.before = before, .after = after});
        QCOMPARE(judgement.reason, "");
        QCOMPARE(judgement.verdict, verdict);
        QCOMPARE(judge({.before = before, .after = after, .hint = judgement.hint, .quick = true}).verdict,
                 verdict);
    }

    void saysWhatIsUnsupported() {
        for (const Pair& pair : unsupportedPairs) {
            const Judgement judgement =
                judge({module(pair.header, pair.before), module(pair.header, pair.after)});
            QCOMPARE(judgement.verdict, Verdict::Undecided);
            QVERIFY2(judgement.reason.contains(pair.name), qPrintable(judgement.reason));
        }
    }

    void acceptsSoundChanges_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("passes");
        QTest::addColumn<Verdict>("verdict");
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
                Verdict::Wrong);
    }

    void saysWhenAnOptionAllowsTheDifference() {
        const QString path =
            m_folder.add("loop.ll", module("void @f(i1 noundef %c)",
                                           "br label %l  l: br i1 %c, label %l, label %e  e: ret void"));
        const ProcessResult result = UserFolder().run("localize --json --evaluations 0 \"" + path +
                                                      "\" -- -passes=adce -adce-remove-loops");
        QCOMPARE(jsonOf(result)["failure"].toObject()["signature"].toString(),
                 "Wrong code (or a change that -adce-remove-loops allows by design) after adce");

        QCOMPARE(licenceAmong({"-passes=gvn", "--force-attribute=f:nounwind"}), "-force-attribute");
        QCOMPARE(licenceAmong({"-passes=module(internalize),globalopt"}), "internalize");
        QCOMPARE(licenceAmong({"-passes=adce", "-adce-remove-loops=false", "-internalize-public-api-list=f"}),
                 "");
    }

    void acceptsAnInputAgainstItself() {
        for (const Pair& pair : differentPairs) {
            const QByteArray same = module(pair.header, pair.before);
            // An unchanged function is not even run.
            const QByteArray marked = module(pair.header + QByteArray(" cold"), pair.before);
            QCOMPARE(judge({.before = same, .after = same}).verdict, Verdict::Correct);
            QCOMPARE(judge({.before = same, .after = marked, .quick = true}).verdict, Verdict::Correct);
        }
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
        QCOMPARE(judge({module("ptr @f(ptr %p)", body), module(header, body)}).verdict, Verdict::Wrong);
    }

    void showsTheCounterexample() {
        const Judgement judgement = judge({module("i8 @f(i8 %x)", "%r = add i8 %x, 1  ret i8 %r"),
                                           module("i8 @f(i8 %x)", "%r = add nsw i8 %x, 1  ret i8 %r")});
        const Mismatch mismatch = judgement.mismatch.value_or(Mismatch());
        QCOMPARE(QStringList({mismatch.subject, mismatch.inputs, mismatch.expected, mismatch.actual}),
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
            QCOMPARE(verdictAfterOptimizing(before), Verdict::Correct);
            QCOMPARE(verdictAfterOptimizing(module(header, chain + flip + "  ret i8 %r")), Verdict::Wrong);
        }
    }

    void refusesMalformedRequests() {
        const QByteArray valid = module("void @f()", "ret void");
        QVERIFY(judge({valid, "define"}).reason.startsWith("after"));
        QVERIFY(judge({.before = valid, .after = valid, .hint = 3}).reason.contains("hint"));
        QVERIFY(judge({valid, module("i8 @f()", "ret i8 0")}).reason.contains("different signatures"));
    }

    void checkNeedsFunctionsToPair() {
        const QByteArray source = module("i8 @src()", "ret i8 0");
        QVERIFY(check(source, module("i8 @tgt()", "ret i8 1")).mismatch);
        QVERIFY(
            check(source, module("i8 @other()", "ret i8 1")).reason.contains("no function of the same name"));
    }

    void checkNamesTheBadFile() {
        const QByteArray valid = module("void @f()", "ret void");
        const auto complaint = [&](const QString& path) {
            try {
                checkRefinement(m_folder.add("valid.ll", valid), path, Toolchain::prepare());
            } catch (const InputError& error) {
                return error.message();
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
        QCOMPARE(check(before, bigEndian + high).verdict, Verdict::Correct);
        QCOMPARE(check(before, high).verdict, Verdict::Wrong);
    }
};

QTEST_GUILESS_MAIN(RefineTest)
#include "RefineTest.moc"
