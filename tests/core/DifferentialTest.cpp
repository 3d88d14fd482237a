#include "core/programs/Differential.h"
#include "core/investigation/Investigation.h"
#include "core/ir/Audit.h"
#include "core/ir/Edits.h"
#include "core/oracle/OptJob.h"
#include "core/programs/Csmith.h"
#include "core/support/Error.h"
#include "tests/support/SourceFolder.h"

#include <QTest>

#include <ranges>

using namespace culprit;

namespace {

const Experiment miscompiling{.job = optJob({}, "function(sroa,loop(indvars))"), .coverage = false};
const Experiment healthy{.job = optJob({}, "default<O2>"), .coverage = false};

QByteArray miscompiledSource() {
    return readFile(CULPRIT_SOURCE_DIR "/resources/examples/wrong-output.c");
}

bool isQuiet(const DifferentialResult& result) {
    return result.observation.judgement.verdict == Correctness::Correct && !result.observation.failure &&
           result.observation.judgement.reason.isEmpty();
}

bool isWrongCode(const DifferentialResult& result) {
    return result.observation.failure && result.observation.failure->kind == FailureKind::WrongCode;
}

} // namespace

class DifferentialTest : public QObject {
    Q_OBJECT

    const Toolchain m_toolchain = Toolchain::prepare();
    Worker m_worker{m_toolchain, {}};
    SourceFolder m_folder;
    std::vector<RunnableProgram> m_generated;

    std::optional<RunnableProgram> load(const QByteArray& source) {
        return runnableFromSource(m_folder.add("我的 program.c", source), m_worker.helper, {});
    }

private slots:
    void initTestCase() {
        for (std::uint64_t seed = 1; seed <= 5; ++seed)
            if (auto program = generateCsmithProgram(seed, m_worker.helper, {}))
                m_generated.push_back(std::move(*program));
        QVERIFY(m_generated.size() >= 2);
    }

    void csmithFollowsTheSeed() {
        QCOMPARE(generateCsmithProgram(1, m_worker.helper, {}).value().ir, m_generated[0].ir);
        QVERIFY(m_generated[0].reference.output != m_generated[1].reference.output);
        for (const RunnableProgram& program : m_generated) {
            QVERIFY(program.reference.output.startsWith("checksum = "));
            QVERIFY(!program.ir.contains("optnone") && !program.ir.contains("noinline"));
            QVERIFY(program.ir.contains("alloca"));
        }
    }

    void unfitProgramsAreDropped() {
        QVERIFY(!load("int main(void) { for (;;); }"));
        QVERIFY(!load("int twice(int x) { return 2 * x; }"));
        QVERIFY(!load("int most = 2147483647; int main(void) { return most + 1 < 0; }"));
        QVERIFY_THROWS_EXCEPTION(InputError, load("int main("));
    }

    void healthyProgramsRaiseNoAlarm() {
        const RunnableProgram& program = m_generated[0];
        const auto levels = compareLevels(program, healthy, m_worker);
        QCOMPARE(levels.size(), 5U);
        QVERIFY(std::ranges::all_of(levels, isQuiet));
        QVERIFY(isQuiet(compareWithGcc(program, healthy, m_worker)));
        const auto variants = compareVariants(program, healthy, 2, 1, m_worker);
        QCOMPARE(variants.size(), 2U);
        QVERIFY(std::ranges::all_of(variants, isQuiet));
    }

    void levelsCatchASeededFault() {
        const auto program = load("int main(void) { int x = 3; return x < 5 ? x + 4 : x; }").value();
        Experiment faulty{.job = optJob({}, "default<O1>"),
                          .controls = {.stepLimit = 5'000'000, .cpuMilliseconds = 2000}};
        const RunResult run = compareWithUnoptimized(program, faulty, m_worker).observation.run;
        const ProbeMap& probes = m_toolchain.probes();
        const auto miscompiles = [&](ProbeId probe) {
            if (!probes.oppositeOf(probe) || !run.statements.contains(probes.statementOf(probe)) ||
                !probes.pathOf(probe).endsWith("/ConstantFold.cpp"))
                return false;
            faulty.controls.seededFault = probe;
            return isWrongCode(compareWithUnoptimized(program, faulty, m_worker));
        };
        QVERIFY(std::ranges::any_of(std::views::iota(ProbeId{0}, ProbeId(probes.probeCount())), miscompiles));
        setPasses(faulty.job, {});
        const auto levels = compareLevels(program, faulty, m_worker);
        QVERIFY(isWrongCode(levels.front()));
        QCOMPARE(levels.front().experiment.job.arguments, QStringList("-passes=default<O1>"));
    }

    void gccConfirmsARealMiscompile() {
        const DifferentialResult result =
            compareWithGcc(load(miscompiledSource()).value(), miscompiling, m_worker);
        QVERIFY(isWrongCode(result));

        const Snapshot snapshot =
            investigate({.inputPath = m_folder.add("found.ll", result.experiment.job.input),
                         .arguments = result.experiment.job.arguments,
                         .oracle = OracleKind::Run,
                         .evaluations = 1,
                         .jobs = 1},
                        m_toolchain);
        QCOMPARE(toString(snapshot.failure.value().kind), "wrong-code");
        QCOMPARE(snapshot.failure->pass, "indvars");
    }

    void frontEndsThatDisagreeAreNotTheOptimizer() {
        const QByteArray source =
            "#ifdef __clang__\n" + miscompiledSource() + "#else\nint main(void) {}\n#endif\n";
        const DifferentialResult result = compareWithGcc(load(source).value(), miscompiling, m_worker);
        QVERIFY(!result.observation.failure);
        QVERIFY2(result.observation.judgement.reason.english().contains("before either optimizes"),
                 qPrintable(result.observation.judgement.reason.english()));
    }

    void gccsOwnLevelsAreNotTheOptimizer() {
        const auto program = load("int main(void) {\n#if defined __OPTIMIZE__ && !defined __clang__\n"
                                  "return 1;\n#endif\n}");
        const DifferentialResult result = compareWithGcc(program.value(), healthy, m_worker);
        QVERIFY(!result.observation.failure);
        QCOMPARE(result.observation.judgement.verdict, Correctness::Correct);
    }

    void gccsBuildIsConfined() {
        const QString trace = m_folder.path("trace");
        const auto program = load("#include <stdio.h>\nint main(void) {\n#ifndef __clang__\nfopen(\"" +
                                  trace.toUtf8() + "\", \"w\");\n#endif\n}");
        QCOMPARE(runGccBuild(program.value(), "-O2", m_worker.helper, {}).ending,
                 ProgramRun::Ending::Blocked);
        QVERIFY(!QFile::exists(trace));
    }

    void variantsChangeOnlyWhatNeverRuns() {
        for (const RunnableProgram& program : m_generated) {
            const std::vector<int> blocks = unexecutedBlocks(program.ir, program.reference, m_worker.helper);
            QVERIFY(!blocks.empty());
            QSet<QByteArray> texts;
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                const QByteArray ir = pruneBlocks(program.ir, blocks, seed, m_worker.helper);
                QVERIFY(runnableFromIr(ir, m_worker.helper).value().reference.behavesLike(program.reference));
                texts << ir;
            }
            QCOMPARE(texts.size(), 4);
            QVERIFY(texts.contains(pruneBlocks(program.ir, blocks, 0, m_worker.helper)));
        }
        QVERIFY(
            compareVariants(load("int main(void) { return 0; }").value(), healthy, 1, 1, m_worker).empty());
    }

    void variantsExposeWhatDeadCodeHides() {
        // The assignment never runs, but it keeps the optimizer from its faulty proof until it is pruned.
        const QByteArray source =
            miscompiledSource()
                .replace("int main", "int never;\nint main")
                .replace("yesterday = today;", "yesterday = today; if (never) yesterday = 9;");
        const RunnableProgram program = load(source).value();
        QVERIFY(isQuiet(compareWithUnoptimized(program, miscompiling, m_worker)));
        const auto results = compareVariants(program, miscompiling, 8, 1, m_worker);
        const auto found = std::ranges::find_if(results, isWrongCode);
        QVERIFY(found != results.end());
        QCOMPARE(observe(found->experiment, m_worker).judgement.verdict, Correctness::Wrong);
    }
};

QTEST_GUILESS_MAIN(DifferentialTest)
#include "DifferentialTest.moc"
