#include "core/ir/ModuleFacts.h"
#include "core/search/DiWi.h"
#include "core/search/NearPrograms.h"
#include "core/search/RecBi.h"
#include "core/support/Error.h"

#include <QTest>

using namespace culprit;

namespace {

constexpr auto arithmetic = R"(
define i8 @f(i8 %x, i8 %y) {
  %a = add nsw i8 %x, 6
  %b = call i8 @llvm.smin.i8(i8 %a, i8 %y)
  %c = icmp slt i8 %y, 127
  %d = select i1 %c, i8 %b, i8 %x
  ret i8 %d
})";

constexpr auto vectors = R"(
define <2 x float> @lanes(<2 x float> %v) {
  %a = fmul nnan nsz <2 x float> %v, <float 2.0, float poison>
  ret <2 x float> %a
}
define <2 x i32> @shuffled(<2 x i32> %v, <2 x i32> %w) {
  %s = shufflevector <2 x i32> %v, <2 x i32> %w, <2 x i32> <i32 1, i32 2>
  ret <2 x i32> %s
})";

constexpr auto memory = R"(
target datalayout = "e-p:64:64"
target triple = "x86_64-unknown-linux-gnu"
@table = internal constant { i32, [2 x i32] } { i32 1, [2 x i32] [i32 2, i32 3] }
@elsewhere = global i32 9
declare void @use(i64)
define i32 @f(ptr noalias %p) nounwind {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i64 0, i32 1
  store volatile i32 7, ptr %q, align 4
  %v = load i32, ptr @table, align 4, !noundef !{}
  call void @use(i64 signext ptrtoint (ptr @table to i64)) [ "tag"(i32 1) ]
  ret i32 %v
}
define i32 @other() {
  %v = load i32, ptr @elsewhere
  ret i32 %v
})";

constexpr auto branches = R"(
define i32 @f(i1 %c, i32 %n) {
entry:
  br i1 %c, label %choose, label %done
choose:
  switch i32 %n, label %done [ i32 1, label %done  i32 2, label %done  i32 3, label %done ]
done:
  %r = phi i32 [ 0, %entry ], [ %n, %choose ], [ %n, %choose ], [ %n, %choose ], [ %n, %choose ]
  ret i32 %r
  uselistorder i32 %n, { 1, 0, 2, 3, 4 }
}
define void @g() {
  ret void
dead:
  unreachable
})";

constexpr auto oddTypes = R"(
declare void @callee()
define ptr addrspace(1) @relocated(ptr addrspace(1) %p) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0,
      ptr elementtype(void ()) @callee, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p) ]
  %q = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  ret ptr addrspace(1) %q
}
define ptr addrspace(1) @loaded(ptr addrspace(1) %p) {
  %q = load ptr addrspace(1), ptr addrspace(1) %p
  ret ptr addrspace(1) %q
}
define <2 x ptr> @addresses(<2 x i64> %offsets) {
  %lanes = getelementptr i8, ptr null, <2 x i64> %offsets
  ret <2 x ptr> %lanes
}
define <vscale x 2 x i8> @scalable(<vscale x 2 x i8> %v, { {}, i8 } %pair) {
  %empty = extractvalue { {}, i8 } %pair, 0
  %sum = add <vscale x 2 x i8> %v, splat (i8 3)
  ret <vscale x 2 x i8> %sum
})";

constexpr auto debugInfo = R"(
define i32 @f(i32 %x) !dbg !3 {
    #dbg_value(i32 %x, !4, !DIExpression(), !5)
  %a = mul i32 %x, 3, !dbg !5
  ret i32 %a
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", unit: !0)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3))";

constexpr auto numbered = R"(
define i32 @f(i32 %0) {
  %2 = add i32 %0, 1
  %3 = mul i32 %0, 3
  %4 = xor i32 %3, 5
  ret i32 %4
})";

/// For each mutator, a program and texts that its mutants must show.
QMap<QString, std::pair<const char*, QByteArrayList>> expectedEdits() {
    return {
        {"drop-flag", {memory, {"getelementptr {", "store i32 7"}}},
        {"add-flag", {vectors, {"fmul nnan ninf nsz", "fmul fast"}}},
        {"alignment", {memory, {"ptr %q, align 1", "ptr @table, align 8"}}},
        {"opcode", {arithmetic, {"%a = sub nsw i8 %x, 6", "%a = or i8 %x, 6"}}},
        {"predicate", {arithmetic, {"icmp sle", "icmp ult", "icmp eq"}}},
        {"intrinsic", {arithmetic, {"call i8 @llvm.smax.i8", "call i8 @llvm.umin.i8"}}},
        {"swap-operands", {arithmetic, {"i8 6, %x", "(i8 %y, i8 %a)", "i1 %c, i8 %x, i8 %b"}}},
        {"nudge-constant", {arithmetic, {"%x, 5", "%x, 7", "%x, 12", "%x, 3", "%x, -6"}}},
        {"special-constant", {vectors, {"%v, zeroinitializer", "<float 0x7FF8000000000000, float 0x7FF8"}}},
        {"lane", {vectors, {"<float 3.000000e+00, float poison>"}}},
        {"poison", {vectors, {"<float undef, float poison>", "<float 2.000000e+00, float 0.000000e+00>"}}},
        {"shuffle-mask", {vectors, {"<i32 poison, i32 2>", "<i32 1, i32 3>"}}},
        {"constant-expression", {memory, {"@use(i64 signext 1)"}}},
        {"initializer", {memory, {"{ i32 0, [2 x i32] [i32 2, i32 3] }", "[i32 2, i32 4]"}}},
        {"other-value", {arithmetic, {"add nsw i8 %y, 6", "ret i8 %b"}}},
        {"constant-operand", {arithmetic, {"icmp slt i8 0, 127", "select i1 true"}}},
        {"argument-operand", {arithmetic, {"i8 %fresh) {\n  %a = add nsw i8 %x, %fresh"}}},
        {"cut", {arithmetic, {"i8 %fresh) {\n  %c = icmp"}}},
        {"delete", {memory, {"i32 1\n  %v = load"}}},
        {"bypass", {arithmetic, {"{\n  %b = call i8 @llvm.smin.i8(i8 %x, i8 %y)"}}},
        {"extra-use", {arithmetic, {"store i8 %a, ptr @sink"}}},
        {"freeze", {arithmetic, {"%frozen = freeze i8 %x\n  %a = add nsw i8 %frozen"}}},
        {"move", {numbered, {"{\n  %v3 = mul", "5\n  %v2 = add"}}},
        {"scalar-type", {arithmetic, {"call i64 @llvm.smin.i64", "icmp slt i16 %y, 32767"}}},
        {"vector-length", {vectors, {"float %v, 2.0", "<4 x i32> <i32 1, i32 4, i32 1, i32 4>"}}},
        {"drop-attribute", {memory, {"@f(ptr %p) #0", "@f(ptr noalias %p) {"}}},
        {"add-attribute", {memory, {"ptr noalias nonnull %p", "define noundef i32 @f"}}},
        {"call-attribute", {memory, {"@use(i64 ptrtoint", "@use(i64 noundef signext"}}},
        {"metadata", {memory, {"@table, align 4\n", "!invariant.load"}}},
        {"debug-record", {debugInfo, {"{\n  %a = mul", ")\n    #dbg_value"}}},
        {"bundle", {memory, {"to i64))\n"}}},
        {"linkage", {memory, {"define weak i32 @f"}}},
        {"global", {memory, {"@table = dso_local constant", "@table = internal global"}}},
        {"target", {memory, {"64:64\"\n\n"}}},
        {"swap-successors", {branches, {"br i1 %c, label %done, label %choose"}}},
        {"fix-branch", {branches, {"br label %choose", "phi i32 [ 0, %entry ]\n"}}},
        {"unreachable", {branches, {"ret void\n}"}}},
        {"remove-case", {branches, {"[\n    i32 2, label %done\n    i32 3, label %done\n  ]"}}},
        {"insert-branch", {arithmetic, {"icmp ne i8 %a, 0\n  br i1 %nonzero, label %then, label %rest"}}},
        {"insert-loop", {arithmetic, {"br i1 %again, label %repeat, label %rest"}}},
        {"insert-jump", {numbered, {"phi i32 [ %3, %stay ], [ 0, %1 ]"}}},
        {"insert-call", {arithmetic, {"%a = call i8 @outlined(i8 %x)"}}}};
}

/// Has more edits for most mutators than a test will use up.
QByteArray longProgram() {
    QString text;
    for (int index = 0; index < 30; ++index)
        text += QString("define i8 @f%1(i8 %x) {\n  %c = icmp ult i8 %x, 9\n  %a = zext i1 %c to i8\n"
                        "  %b = add i8 %a, 3\n  ret i8 %b\n}\n")
                    .arg(index);
    return text.toUtf8();
}

using Judge = std::function<RunVerdict(const Variant&)>;

/// Stands in for the compiler. Every run gets coverage of its own.
std::vector<Variant> search(WitnessSource& source, std::size_t limit, const Judge& judge) {
    constexpr std::size_t statements = 2048;
    std::vector<Variant> all;
    while (all.size() < limit) {
        const std::vector<Variant> batch = source.propose();
        if (batch.empty())
            break;
        std::vector<RunFeedback> outcomes;
        for (const Variant& variant : batch) {
            auto coverage = std::make_shared<BitSet>(statements);
            coverage->insert(all.size() % statements);
            outcomes.push_back({judge(variant), coverage, {9, 10}, coverage->hash()});
            all.push_back(variant);
        }
        source.learn(outcomes);
    }
    return all;
}

RunVerdict failsWithNsw(const Variant& variant) {
    return variant.program->contains("add nsw") ? RunVerdict::SameFailure : RunVerdict::Passes;
}

RunVerdict undecided(const Variant&) {
    return RunVerdict::Undecided;
}

QByteArrayList programsOf(const std::vector<Variant>& variants) {
    QByteArrayList programs;
    for (const Variant& variant : variants)
        programs += *variant.program;
    return programs;
}

} // namespace

class ProgramSearchTest : public QObject {
    Q_OBJECT

    IrHelper m_helper;

    std::vector<Mutant> allMutants(const QByteArray& program, const QString& mutator,
                                   const QString& focus = {}) {
        EditCursor cursor{.mutators = mutator.isEmpty() ? QStringList() : QStringList(mutator)};
        return ProgramMutator(program, focus, m_helper, 1).take(cursor, 10000);
    }

    std::unique_ptr<WitnessSource> source(const QString& method, const QByteArray& program,
                                          std::uint64_t seed) {
        if (method == "diwi")
            return std::make_unique<DiWi>(program, "", m_helper, seed);
        if (method == "recbi")
            return std::make_unique<RecBi>(program, "", m_helper, seed);
        return std::make_unique<NearPrograms>(program, "", m_helper, seed);
    }

    static void addMethods(const QList<const char*>& methods) {
        QTest::addColumn<QString>("method");
        for (const char* method : methods)
            QTest::newRow(method) << QString(method);
    }

private slots:
    void eachMutatorReachesItsEdits() {
        const auto expected = expectedEdits();
        const ProgramMutator table(arithmetic, "", m_helper, 1);
        QCOMPARE(std::ssize(table.mutators()), expected.size());
        for (const MutatorInfo& mutator : table.mutators()) {
            QVERIFY2(expected.contains(mutator.name), qPrintable(mutator.name));
            const auto [program, texts] = expected[mutator.name];
            QByteArray reached;
            for (const Mutant& mutant : allMutants(program, mutator.name))
                reached += mutant.program;
            for (const QByteArray& text : texts)
                QVERIFY2(reached.contains(text), qPrintable(mutator.name + " misses " + text));
        }
    }

    void everyMutantIsValidAndNew() {
        for (const char* program : {arithmetic, vectors, memory, branches, debugInfo, numbered, oddTypes}) {
            QSet<QByteArray> seen{ProgramMutator(program, "", m_helper, 1).original().program};
            for (const Mutant& mutant : allMutants(program, "")) {
                QVERIFY_THROWS_NO_EXCEPTION(factsOf(mutant.program, m_helper));
                QVERIFY2(!seen.contains(mutant.program), qPrintable(mutant.description.english()));
                QVERIFY2(mutant.description.english().startsWith("with") &&
                             !mutant.description.english().contains('\n'),
                         qPrintable(mutant.description.english()));
                seen += mutant.program;
            }
            QVERIFY(seen.size() > 50);
        }
    }

    void oddTypesAreEditedToo() {
        QByteArray reached;
        for (const Mutant& mutant : allMutants(oddTypes, ""))
            reached += mutant.program;
        QVERIFY(reached.contains("extractvalue { i8, i8 } %pair"));
        QVERIFY(reached.contains("add <2 x i8> %v, <i8 3, i8 3>"));
        QVERIFY(reached.contains("define ptr @loaded(ptr %p)"));
        QVERIFY_THROWS_NO_EXCEPTION(m_helper.call("mutate", {{"program", oddTypes}, {"count", 10000}}));
    }

    void aMutantDiffersOnlyWhereEdited() {
        const auto dropped = allMutants(arithmetic, "drop-flag");
        QCOMPARE(dropped.size(), 1);
        QCOMPARE(dropped[0].description.english(), "without `nsw` on `%a = add nsw i8 %x, 6`");
        QByteArray original = ProgramMutator(arithmetic, "", m_helper, 1).original().program;
        QCOMPARE(dropped[0].program, original.replace("add nsw", "add"));

        const auto deleted = allMutants(numbered, "delete");
        QCOMPARE(deleted.size(), 1);
        QCOMPARE(deleted[0].description.english(), "without `%2 = add i32 %0, 1`");
        original = ProgramMutator(numbered, "", m_helper, 1).original().program;
        QCOMPARE(deleted[0].program, original.replace("  %2 = add i32 %0, 1\n", ""));
    }

    void aFocusLeavesTheRestAlone() {
        bool editedItsGlobal = false;
        for (const Mutant& mutant : allMutants(memory, "", "f")) {
            QVERIFY2(mutant.program.contains("@elsewhere = global i32 9\n") &&
                         mutant.program.contains(
                             "define i32 @other() {\n  %v = load i32, ptr @elsewhere, align 4\n"),
                     qPrintable(mutant.description.english()));
            editedItsGlobal |= mutant.program.contains("[i32 2, i32 4]");
        }
        QVERIFY(editedItsGlobal);
    }

    void badInputIsNamed() {
        const auto messageFor = [&](const QByteArray& program, const QString& focus) {
            try {
                const ProgramMutator mutator(program, focus, m_helper, 1);
            } catch (const InputError& error) {
                return error.message().english();
            }
            return QString();
        };
        QVERIFY(messageFor("define nonsense", "").contains("expected type"));
        QVERIFY(messageFor(arithmetic, "missing").contains("no function named missing"));
    }

    void theSeedFixesTheSearch_data() { addMethods({"near", "diwi", "recbi"}); }
    void theSeedFixesTheSearch() {
        QFETCH(QString, method);
        const auto run = [&](std::uint64_t seed) {
            return programsOf(search(*source(method, arithmetic, seed), 300, failsWithNsw));
        };
        const QByteArrayList programs = run(1);
        QVERIFY(programs.size() >= 300);
        QCOMPARE(QSet(programs.begin(), programs.end()).size(), programs.size());
        QCOMPARE(run(1), programs);
        QVERIFY(run(2) != programs);
    }

    void aSearchEndsAfterTheLastEdit_data() { addMethods({"near", "diwi", "recbi"}); }
    void aSearchEndsAfterTheLastEdit() {
        QFETCH(QString, method);
        const auto programs = programsOf(search(*source(method, arithmetic, 1), 10000, undecided));
        const bool structural = programs.join().contains("@outlined");
        QCOMPARE(structural, method != "diwi");
        if (structural)
            QCOMPARE(programs.size(), std::ssize(allMutants(arithmetic, "")));
    }

    void aRewardingMutatorIsPreferred_data() { addMethods({"diwi", "recbi"}); }
    void aRewardingMutatorIsPreferred() {
        QFETCH(QString, method);
        const auto changesPredicate = [](const Variant& variant) {
            return variant.description.english().count("icmp ult") == 1 &&
                   variant.description.english().count("icmp") == 2;
        };
        const auto timesChosen = [&](RunVerdict verdict) {
            const auto variants = search(*source(method, longProgram(), 1), 600, [&](const Variant& variant) {
                return changesPredicate(variant) ? verdict : RunVerdict::Undecided;
            });
            return std::ranges::count_if(variants, changesPredicate);
        };
        QCOMPARE_GT(timesChosen(RunVerdict::Passes), timesChosen(RunVerdict::Undecided) * 3 / 2);
    }

    void theFirstEditsAreSpreadOverMutatorsAndSites() {
        const QJsonObject reply =
            m_helper.call("mutate", {{"program", QString(longProgram())}, {"count", 200}});
        QMap<QString, QList<int>> sites;
        for (const auto& variant : reply["variants"].toArray())
            sites[variant.toObject()["mutator"].toString()] +=
                variant.toObject()["edit"].toArray()[1].toInt();
        QCOMPARE_GT(sites.size(), 15);
        for (const QList<int>& used : sites) {
            QCOMPARE_LT(used.size(), 15);
            QCOMPARE(QSet(used.begin(), used.end()).size(), used.size());
        }
    }

    void failingProgramsShedIrrelevantCode_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 5; ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void failingProgramsShedIrrelevantCode() {
        QFETCH(int, seed);
        NearPrograms near(arithmetic, "", m_helper, seed);
        const auto variants = search(near, 300, failsWithNsw);
        const auto isBare = [](const Variant& variant) { return variant.program->count("\n  %") == 1; };
        QVERIFY(std::ranges::any_of(variants, [&](const Variant& variant) {
            return isBare(variant) && failsWithNsw(variant) == RunVerdict::SameFailure;
        }));
        // A passing neighbour of a smaller program tells every step.
        QVERIFY(std::ranges::any_of(variants, [&](const Variant& variant) {
            return isBare(variant) && variant.description.english().contains(", and then with") &&
                   failsWithNsw(variant) == RunVerdict::Passes;
        }));
    }

    void theActorCriticLearnsABanditWithTwoStates() {
        ActorCritic agent(2, 4, 1);
        Random random(1);
        const std::vector<std::vector<double>> states{{1, 0}, {0, 1}};
        const std::vector<std::size_t> allowed{0, 1, 3};
        int lateWins = 0;
        for (std::size_t round = 0, state = 0; round < 3000; ++round) {
            const std::size_t action = agent.choose(states[state], allowed);
            QVERIFY(action != 2);
            const bool won = action == state;
            const std::size_t next = random.below(2);
            agent.observe({states[state], allowed, action, won ? 1.0 : 0.0, states[next]});
            lateWins += won && round >= 2800;
            state = next;
        }
        QCOMPARE_GT(lateWins, 180);
    }
};

QTEST_GUILESS_MAIN(ProgramSearchTest)
#include "ProgramSearchTest.moc"
