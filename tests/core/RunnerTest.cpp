#include "core/toolchain/Runner.h"
#include "core/input/Examples.h"
#include "core/oracle/CompilerFailure.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ExampleText.h"

#include <QTest>

#include <csignal>
#include <thread>
#include <unistd.h>

using namespace culprit;

namespace {

const QByteArray addsZero = "define i32 @f(i32 %x) {\n %y = add i32 %x, 0\n ret i32 %y\n}\n";
const QByteArray multipliesByOne = "define i32 @f(i32 %x) {\n %y = mul i32 %x, 1\n ret i32 %y\n}\n";

/// Folding it takes a pointer for each lane.
QByteArray wideVector(int lanes) {
    return QString("define <%1 x i8> @f() {\n %v = insertelement <%1 x i8> zeroinitializer, i8 1, i32 0\n"
                   " ret <%1 x i8> %v\n}\n")
        .arg(lanes)
        .toUtf8();
}

/// The same program under other names.
QByteArray renamed(const QByteArray& program) {
    static const QRegularExpression name(R"(([%@](?!llvm\.)|^(?=[\w.]+:)))",
                                         QRegularExpression::MultilineOption);
    return QString::fromUtf8(program).replace(name, "\\1other.").toUtf8();
}

/// Zero if the process has none.
pid_t childOf(pid_t parent) {
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"})) {
        QFile status("/proc/" + process + "/status");
        if (status.open(QIODevice::ReadOnly) &&
            status.readAll().contains("\nPPid:\t" + QByteArray::number(parent) + '\n'))
            return process.toInt();
    }
    return 0;
}

/// Whether the process has computed for far longer than `opt` takes to reach its first pass.
bool isWellUnderWay(pid_t process) {
    constexpr int userTimeField = 13;
    constexpr int ticks = 20;
    QFile stat(QString("/proc/%1/stat").arg(process));
    return stat.open(QIODevice::ReadOnly) && stat.readAll().split(' ').value(userTimeField).toInt() >= ticks;
}

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

    RunResult run(const QByteArray& program, const QString& passes, const protocol::Controls& controls = {}) {
        return m_runner->run(
            {.program = program, .arguments = {"-passes=" + passes, "-S"}, .controls = controls});
    }

    /// Runs the example that hangs until `interfere`, which is called again and again, has ended it.
    RunResult runEndlessly(const std::function<void(pid_t server, pid_t run)>& interfere) {
        const std::jthread meddler([&](const std::stop_token& finished) {
            for (; !finished.stop_requested(); QThread::msleep(10))
                if (const pid_t server = childOf(getpid()); server != 0)
                    if (const pid_t run = childOf(server); run != 0 && isWellUnderWay(run))
                        interfere(server, run);
        });
        return run(exampleText("hang"), "instcombine", {.cpuMilliseconds = 60'000});
    }

    [[nodiscard]] const ProbeMap& probes() const { return m_toolchain.probes(); }

    /// The source text of each line of the function that the run executed.
    [[nodiscard]] QString executedText(const RunResult& result, const QString& path,
                                       const QString& function) const {
        const QByteArrayList source = readFile(m_toolchain.sourceFile(path)).split('\n');
        QString text;
        for (const ProbeId probe : result.scopeProbes)
            if (const SourcePlace place = probes().placeOf(probe);
                place.path == path && place.function == function)
                text += source.value(place.line - 1) + '\n';
        return text;
    }

    [[nodiscard]] Failure failureOf(const RunResult& result) const {
        return compilerFailure(result, probes()).value();
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    std::optional<Runner> m_runner;
    std::vector<Failure> m_earlierFailures;

private slots:
    void countsStepsUpToInvalidIr() {
        const RunResult result =
            run(exampleText("invalid-ir"), "loop(loop-interchange)", {.stepLimit = 5'000'000});
        QVERIFY(result.ending == protocol::Ending::InvalidIr);
        QVERIFY(result.steps > 0 && result.steps < 5'000'000);
    }

    void init() { m_runner.emplace(m_toolchain.runner(), m_toolchain.probes(), std::stop_token()); }

    void coverageMapsToTheSource() {
        const QString addFile = "llvm/lib/Transforms/InstCombine/InstCombineAddSub.cpp";
        const QString mulFile = "llvm/lib/Transforms/InstCombine/InstCombineMulDivRem.cpp";
        const RunResult add = run(addsZero, "instcombine");
        const RunResult mul = run(multipliesByOne, "instcombine");
        QVERIFY(add.succeeded() && mul.succeeded());
        QVERIFY(!compilerFailure(add, probes()));
        QVERIFY(add.output.contains("ret i32 %x"));
        QVERIFY(add.statements != mul.statements);

        const QString visitAdd = executedText(add, addFile, "InstCombinerImpl::visitAdd");
        QVERIFY2(visitAdd.startsWith("Instruction *InstCombinerImpl::visitAdd("), qPrintable(visitAdd));
        QVERIFY(visitAdd.contains("simplifyAddInst("));
        QVERIFY(visitAdd.contains("return replaceInstUsesWith(I, V);"));
        QVERIFY(!visitAdd.contains("SimplifyAssociativeOrCommutative"));
        QVERIFY(executedText(mul, mulFile, "InstCombinerImpl::visitMul").contains("simplifyMulInst("));
        QCOMPARE(executedText(add, mulFile, "InstCombinerImpl::visitMul"), "");
        QCOMPARE(executedText(mul, addFile, "InstCombinerImpl::visitAdd"), "");
    }

    void coverageRepeatsAcrossRunsAndServers() {
        const RunResult first = run(exampleText("invalid-ir"), "default<O1>");
        run(exampleText("crash"), "gvn");
        QVERIFY(run(exampleText("invalid-ir"), "default<O1>").statements == first.statements);
        init();
        const RunResult again = run(exampleText("invalid-ir"), "default<O1>");
        QVERIFY(again.statements == first.statements);
        QCOMPARE(again.steps, first.steps);
    }

    void aScopeHoldsOnlyItsPass() {
        const RunResult result = m_runner->run(
            {.program = addsZero, .arguments = {"-passes=instcombine,gvn", "-S"}, .scopePass = "gvn"});
        QVERIFY(!executedText(result, "llvm/lib/Transforms/Scalar/GVN.cpp", "GVNPass::runImpl").isEmpty());
        QVERIFY(std::ranges::none_of(result.scopeProbes, [&](ProbeId probe) {
            return probes().pathOf(probe).contains("InstCombine");
        }));
    }

    void coverageSurvivesACrash() {
        const RunResult result = run(exampleText("crash"), "gvn");
        QCOMPARE(result.signal, SIGABRT);
        QCOMPARE(result.function, "step");
        const SourcePlace top = probes().placeOf(result.stack.at(0));
        QVERIFY(result.statements.contains(probes().statementOf(result.stack[0])));
        QVERIFY(executedText(result, top.path, top.function).contains("assert("));
        QVERIFY2(result.errors.contains(top.path.toUtf8()), result.errors);
        QVERIFY(!executedText(result, "llvm/lib/Transforms/Scalar/GVN.cpp", "GVNPass::runImpl").isEmpty());
    }

    void coverageSurvivesTheCpuLimit() {
        const RunResult result = run(exampleText("hang"), "instcombine", {.cpuMilliseconds = 500});
        QCOMPARE(result.signal, SIGPROF);
        QCOMPARE(describe(failureOf(result).signature).english(), "instcombine does not finish");
        QVERIFY(!executedText(result, "llvm/lib/Transforms/InstCombine/InstCombineSelect.cpp",
                              "InstCombinerImpl::visitSelectInst")
                     .isEmpty());
        QVERIFY(run(addsZero, "instcombine").succeeded());
    }

    void theStepLimitIsExactAndPerInvocation() {
        const QString passes = "gvn" + QString(",gvn").repeated(100);
        const RunResult unlimited = run(addsZero, passes);
        QVERIFY(run(addsZero, passes, {.stepLimit = unlimited.steps / 2}).succeeded());

        const RunResult first = run(exampleText("hang"), "instcombine", {.stepLimit = 100'000});
        QCOMPARE(first.ending, protocol::Ending::StepLimit);
        QCOMPARE(run(exampleText("hang"), "instcombine", {.stepLimit = 100'008}).steps, first.steps + 8);
    }

    void theMemoryLimitSparesASmallerProgram() {
        QVERIFY(run(wideVector(1000), "instsimplify", {.memoryMebibytes = 1024}).succeeded());
        const Failure failure =
            failureOf(run(wideVector(200'000'000), "instsimplify", {.memoryMebibytes = 1024}));
        QCOMPARE(toString(failure.kind), "memory");
        // A loop that allocates may meet either limit first.
        QVERIFY(isSameFailure(failure,
                              failureOf(run(wideVector(1'000'000), "instsimplify", {.stepLimit = 100'000}))));
    }

    void restartsAKilledServer() {
        const RunResult before = run(addsZero, "instcombine");
        const pid_t server = childOf(getpid());
        QCOMPARE_GT(server, 0);
        kill(server, SIGKILL);
        const RunResult after = run(addsZero, "instcombine");
        QVERIFY(after.succeeded());
        QVERIFY(after.statements == before.statements);
        QCOMPARE_NE(childOf(getpid()), server);
    }

    void aKillFromOutsideIsNotTheCompilersFailure_data() {
        QTest::addColumn<bool>("ofServer");
        QTest::newRow("server") << true;
        QTest::newRow("run") << false;
    }

    void aKillFromOutsideIsNotTheCompilersFailure() {
        QFETCH(const bool, ofServer);
        const RunResult result =
            runEndlessly([&](pid_t server, pid_t run) { kill(ofServer ? server : run, SIGKILL); });
        QVERIFY(result.lost);
        QCOMPARE(result.pass, "instcombine");
        QCOMPARE_GT(result.statements.count(), 0U);
        QVERIFY(run(addsZero, "instcombine").succeeded());
    }

    void stopEndsARunAndItsServer() {
        const std::stop_source stop;
        m_runner.emplace(m_toolchain.runner(), m_toolchain.probes(), stop.get_token());
        QVERIFY_THROWS_EXCEPTION(Stopped, runEndlessly([&](pid_t, pid_t) { stop.request_stop(); }));
        QCOMPARE(childOf(getpid()), 0);
    }

    void signaturesTellFailuresApart_data() {
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<QString>("passes");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("pass");
        QTest::addColumn<QString>("signature");
        QTest::newRow("assertion") << exampleText("crash") << "gvn" << "crash" << "gvn"
                                   << "Assertion `.*` failed in .+";
        QTest::newRow("another assertion")
            << exampleText("sequence") << bundledExample("sequence").arguments[0].section('=', 1) << "crash"
            << "indvars"
            << "Assertion `.*` failed in .+";
        QTest::newRow("signal") << addsZero << "trigger-crash-module" << "crash" << "trigger-crash-module"
                                << "SIGABRT.*";
        QTest::newRow("fatal error") << exampleText("invalid-ir") << "loop(licm)" << "crash" << "licm"
                                     << "Fatal error: LICM requires MemorySSA.*";
        QTest::newRow("another fatal error")
            << addsZero << "instcombine<max-iterations=0>" << "crash" << "instcombine"
            << "Fatal error: .* did not reach a fixpoint.*";
        // A later pass would hide the damage from a verifier that runs only at the end.
        QTest::newRow("invalid IR") << exampleText("invalid-ir")
                                    << "function(loop(loop-interchange),instsimplify,adce)"
                                    << "invalid-ir" << "loop-interchange"
                                    << "Invalid IR after loop-interchange: .*does not dominate.*";
        QTest::newRow("other invalid IR")
            << addsZero << "function(trigger-verifier-error)" << "invalid-ir"
            << "trigger-verifier-error" << "Invalid IR after .*: Terminator found.*";
        QTest::newRow("hang") << exampleText("hang") << "dce,instcombine" << "hang" << "instcombine"
                              << "instcombine does not finish";
        QTest::newRow("memory") << wideVector(200'000'000) << "instsimplify" << "memory" << "instsimplify"
                                << "instsimplify runs out of memory";
    }

    void signaturesTellFailuresApart() {
        QFETCH(const QByteArray, program);
        QFETCH(const QString, passes);
        QFETCH(const QString, signature);
        protocol::Controls controls{.stepLimit = 1'000'000, .memoryMebibytes = 1024};
        const Failure failure = failureOf(run(program, passes, controls));
        QTEST(toString(failure.kind), "kind");
        QTEST(failure.pass, "pass");
        QVERIFY2(describe(failure.signature)
                     .english()
                     .contains(QRegularExpression(QRegularExpression::anchoredPattern(signature))),
                 qPrintable(describe(failure.signature).english()));

        controls.heapShift = 1;
        const Failure variant = failureOf(run(renamed(program), passes, controls));
        QCOMPARE(variant.signature, failure.signature);
        QVERIFY(isSameFailure(variant, failure));
        for (const Failure& other : m_earlierFailures)
            QVERIFY2(!isSameFailure(failure, other), qPrintable(describe(other.signature).english()));
        m_earlierFailures.push_back(failure);
    }

    void aSignalIsNamedWithTheCodeItStruck() {
        const Failure failure = failureOf(runEndlessly([](pid_t, pid_t run) { kill(run, SIGSEGV); }));
        QCOMPARE(toString(failure.kind), "crash");
        QVERIFY2(describe(failure.signature).english().startsWith("SIGSEGV in "),
                 qPrintable(describe(failure.signature).english()));
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "RunnerTest.moc"
