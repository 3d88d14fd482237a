#include "core/toolchain/Toolchain.h"
#include "tests/support/UserFolder.h"

#include <QJsonArray>
#include <QTest>

using namespace culprit;

namespace {

const QString gvn = "llvm/lib/Transforms/Scalar/GVN.cpp";
const QString checkCrash =
    "toolchain check-fix " CULPRIT_SOURCE_DIR "/resources/examples/crash.ll --json -- -p gvn";

/// Turns a division by a power of two into a shift, which is wrong for a signed one.
const QByteArray plugin = R"(#include <llvm/IR/InstIterator.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/PassPlugin.h>
using namespace llvm;
static void shiftInstead(Instruction& division, unsigned bits) {
    IRBuilder<> builder(&division);
    if (!division.isExact())
        division.replaceAllUsesWith(builder.CreateLShr(division.getOperand(0), bits));
}
struct Halve : PassInfoMixin<Halve> {
    PreservedAnalyses run(Function& function, FunctionAnalysisManager&) {
        for (Instruction& step : instructions(function))
            if (step.getOpcode() == Instruction::UDiv || step.getOpcode() == Instruction::SDiv)
                if (auto* by = dyn_cast<ConstantInt>(step.getOperand(1)); by && by->getValue().isPowerOf2())
                    shiftInstead(step, by->getValue().logBase2());
        return PreservedAnalyses::none();
    }
};
extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
    return {LLVM_PLUGIN_API_VERSION, "Halve", "1", [](PassBuilder& builder) {
        builder.registerPipelineParsingCallback([](StringRef name, FunctionPassManager& passes, auto) {
            return name == "halve" && (passes.addPass(Halve()), true);
        });
    }};
})";

void edit(const QString& file, const QByteArray& before, const QByteArray& after) {
    QByteArray text = readFile(file);
    QCOMPARE(text.count(before), 1);
    writeFile(file, text.replace(before, after));
}

} // namespace

/// The user's own toolchains and edits, through the real `culprit`.
class ToolchainTest : public QObject {
    Q_OBJECT

    const Toolchain m_toolchain = Toolchain::prepare();
    std::optional<UserFolder> m_user;

private slots:
    void init() { m_user.emplace(); }

    void refuses_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& words, const QString& cause) {
            QTest::newRow(qPrintable(words)) << words << cause;
        };
        const QString config = " --llvm-config " + stockTool("llvm-config");
        row("add mine --source other" + config, "is LLVM 20.1.0, but the libraries");
        row("add mine --source ." + config, "is not a checkout of LLVM");
        row("add mine --source other --llvm-config other", "is not a program");
        row("add mine --source other", "both --source and --llvm-config");
        row("add ../mine --source other" + config, "cannot name a toolchain");
        row("add mine --plugin absent.cpp", "no plugin source");
        row("add 99", "Install llvm-99-dev and clang-99");
        row("tune mine", "no toolchain \"mine\"");
        row("edit llvm/lib/../../../secret.cpp", "has no source file");
        row(checkCrash.section(' ', 1), "has been edited yet");
    }

    void refuses() {
        QFETCH(const QString, words);
        QFETCH(const QString, cause);
        m_user->add("other/llvm/lib/IR/Value.cpp", "\n");
        m_user->add("other/cmake/Modules/LLVMVersion.cmake",
                    "set(LLVM_VERSION_MAJOR 20)\nset(LLVM_VERSION_MINOR 1)\nset(LLVM_VERSION_PATCH 0)\n");
        const ProcessResult result = m_user->run("toolchain " + words);
        QCOMPARE(result.exitCode, words == "add 99" ? 3 : 2);
        QVERIFY2(result.errors.contains(cause.toUtf8()), result.errors);
        QCOMPARE(m_user->run("toolchain list").output.count('\n'), 1);
    }

    void checksAFixInTheOverlay() {
        const QByteArray original = readFile(m_toolchain.sourceFile(gvn));
        const QString copy = m_user->run("toolchain edit " + gvn).output.trimmed();
        QVERIFY(copy.startsWith(m_user->path("data")));

        edit(copy, "if (llvm::is_contained(successors(P), B) &&",
             "if (narrow && llvm::is_contained(successors(P), B) &&");
        const ProcessResult broken = m_user->run(checkCrash);
        QCOMPARE(broken.exitCode, 2);
        QVERIFY2(broken.errors.contains("undeclared identifier 'narrow'"), broken.errors);

        const QByteArray narrow = "!P->getParent()->getReturnType()->isIntegerTy(32) &&";
        edit(copy, "narrow &&", narrow);
        const QJsonObject incomplete = jsonOf(m_user->run(checkCrash));
        QCOMPARE(incomplete["verdict"].toString(), "incomplete");
        QCOMPARE(incomplete["leftovers"][0]["kind"].toString(), "same-failure");
        QVERIFY(incomplete["leftovers"][0]["program"].toString().contains("indirectbr"));

        edit(copy, narrow, "!isa<IndirectBrInst>(P->getTerminator()) &&");
        const QJsonObject fixed = jsonOf(m_user->run(checkCrash));
        QCOMPARE(fixed["verdict"].toString(), "fixed");
        QVERIFY(fixed["variants"].toInt() > 1);

        m_user->add(gvn, original);
        runChecked({"patch", {"-p1"}, m_user->run("toolchain patch").output, m_user->path("work")});
        QCOMPARE(readFile(m_user->path("work/" + gvn)), readFile(copy));
        QVERIFY(m_user->run("toolchain drop").succeeded());
        QCOMPARE(m_user->run("toolchain patch").output, "");
        QCOMPARE(readFile(m_toolchain.sourceFile(gvn)), original);
    }

    void aPatchOutlivesTheCache() {
        const QString copy = m_user->run("toolchain edit " + gvn).output.trimmed();
        writeFile(copy, readFile(copy) + "// Mine.\n");
        const QByteArray patch = m_user->run("toolchain patch").output;
        QVERIFY2(patch.endsWith("\n+// Mine.\n"), patch);
        m_user->usePrivateCache();
        QCOMPARE(m_user->run("toolchain patch").output, patch);

        // A copy that was put there in another way has no base beside it.
        writeFile(QFileInfo(copy).path() + "/SROA.cpp", "// Mine too.\n");
        const ProcessResult result = m_user->run("toolchain patch");
        QCOMPARE(result.exitCode, 3);
        QVERIFY2(result.errors.contains("SROA.cpp is not in the cache"), result.errors);
    }

    void buildsInAPlugin() {
        m_user->add("my pass/Halve.cpp", plugin);
        m_user->add("half.ll", "define i8 @half(i8 %x) {\n  %y = sdiv i8 %x, 2\n  ret i8 %y\n}\n");
        const ProcessResult added = m_user->run("toolchain add mine --plugin \"my pass\"");
        const auto removal = qScopeGuard([&] { std::ignore = m_user->run("toolchain remove mine"); });
        QVERIFY2(added.succeeded(), added.errors);

        const QJsonObject where = jsonOf(m_user->run("toolchain which half.ll --json -- -passes=halve"));
        QCOMPARE(where["toolchains"][0]["status"].toString(), "not-tried");
        QCOMPARE(where["toolchains"][1]["status"].toString(), "reproduced");

        const QJsonObject ranked =
            jsonOf(m_user->run("localize half.ll --toolchain mine --json -- -passes=halve"));
        QCOMPARE(ranked["files"][0]["path"].toString(), "plugin/Halve.cpp");
        // clang turns `if (!x)` round, so its truth value is not the IR's.
        const auto negation = static_cast<int>(plugin.left(plugin.indexOf("if (!division")).count('\n')) + 1;
        QString reasons;
        for (const QJsonValue line : ranked["lines"].toArray())
            if (line["path"] == "plugin/Halve.cpp" && line["line"] == negation)
                reasons = line["reasons"].toVariant().toStringList().join('\n');
        QVERIFY2(reasons.contains("is forced to false") && !reasons.contains("was false"),
                 qPrintable(reasons));

        edit(m_user->path("work/my pass/Halve.cpp"), " || step.getOpcode() == Instruction::SDiv", "");
        const ProcessResult check = m_user->run("toolchain check-fix half.ll --toolchain mine --json -- "
                                                "-load-pass-plugin=Halve.so -passes=halve");
        QVERIFY2(jsonOf(check)["verdict"] == "fixed", check.output + check.errors);
    }
};

QTEST_GUILESS_MAIN(ToolchainTest)
#include "ToolchainTest.moc"
