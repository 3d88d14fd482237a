#include "core/hunt/Filters.h"
#include "core/hunt/Ledger.h"
#include "core/model/SameBug.h"

#include <QJsonArray>
#include <QTest>

using namespace culprit;

namespace {

using Cause = Signature::Cause;

struct Finding {
    /// Some words of why it is left out, or none.
    QString objection;
    Failure failure;
    ModuleFacts module;
    QStringList arguments;
    bool stockToolAgrees = true;
    bool started = true;
};

} // namespace

/// Which failures are one bug, and which a hunt leaves out.
class TriageRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aBugIsNamedByTheFunctionThatWentWrong() {
        Failure crash{.signature = {Cause::Assertion, "isa<X>(V)", "GVNPass::run"},
                      .pass = "gvn",
                      .stack = {{"llvm/lib/IR/Value.cpp", "Value::use", 1},
                                {"llvm/include/llvm/Analysis/A.h", "cast", 1},
                                {"llvm/lib/Transforms/Utils/SSAUpdater.cpp", "rewrite", 1},
                                {"llvm/lib/Transforms/Scalar/GVN.cpp", "GVNPass::run", 1}}};
        QCOMPARE(bugKey(crash), "rewrite in SSAUpdater.cpp: isa<X>(V)");
        Failure wrong = crash;
        wrong.kind = FailureKind::WrongCode;
        QCOMPARE(bugKey(wrong), "GVNPass::run in GVN.cpp");
        wrong.unconfirmed = true;
        QCOMPARE(bugKey(wrong), "unconfirmed: GVNPass::run in GVN.cpp");
        crash.signature = {Cause::Signal, "SIGSEGV", "visit", true};
        QCOMPARE(bugKey(crash), "signal, SIGSEGV, visit");
    }

    void withoutAPlaceOnlyACrashTellsItsBug() {
        QCOMPARE(bugKey({.signature = {Cause::FatalError, "Cannot select"}, .stage = Stage::BackEnd}),
                 "back-end: fatal-error, Cannot select");
        for (const FailureKind kind : {FailureKind::WrongCode, FailureKind::Hang, FailureKind::InvalidIr})
            QCOMPARE(bugKey({.kind = kind, .pass = "instcombine"}), "");
    }

    void aHuntLeavesOutWhatIsNoBug_data() {
        QTest::addColumn<Finding>("finding");
        const auto row = [](const char* name, const Finding& finding) { QTest::newRow(name) << finding; };
        const Failure assertion{.signature = {Cause::Assertion, "x"}};
        const Failure wrong{
            .kind = FailureKind::WrongCode, .signature = {Cause::WrongCode}, .mismatch = Mismatch()};
        Failure withUndef = wrong;
        withUndef.mismatch->usesUndef = true;
        row("an assertion", {.failure = assertion, .stockToolAgrees = false});
        row("wrong code", {.failure = wrong});
        row("a crash with undef", {.failure = assertion, .module = {.hasUndef = true}});
        row("the size of a scalable vector",
            {.failure = {.signature = {Cause::FatalError, "Invalid size request on a scalable vector."}}});
        row("scalable vectors on AArch64",
            {.failure = assertion, .module = {.triple = "aarch64-linux", .hasScalableVectors = true}});
        row("scalable vectors on x86",
            {"no scalable vectors", assertion, {.triple = "x86_64-linux", .hasScalableVectors = true}});
        row("a flaky crash", {"every run", {.flaky = true}});
        row("undef in the program", {"only for undef", wrong, {.hasUndef = true}});
        row("undef in the inputs", {"only for undef", withUndef});
        row("a permissive option", {"by design", wrong, {}, {"-passes=adce", "-adce-remove-loops"}});
        row("a signal that the release lacks", {.objection = "release's own", .stockToolAgrees = false});
        row("a fatal error", {"on purpose", {.signature = {Cause::FatalError, "Do not know how to split"}}});
        row("an exit", {"on purpose", {.signature = {Cause::ExitStatus, "1"}}});
        row("before any pass", {.objection = "refuses", .failure = assertion, .started = false});
    }

    void aHuntLeavesOutWhatIsNoBug() {
        QFETCH(Finding, finding);
        const Observation observation{{.started = finding.started}, finding.failure};
        const std::optional<Message> objection =
            objectionTo(observation, finding.module, finding.arguments, finding.stockToolAgrees);
        QCOMPARE(objection.has_value(), !finding.objection.isEmpty());
        QVERIFY(objection.value_or(Message()).english().contains(finding.objection));
    }

    void aRejectedFailureGetsOneMoreChance() {
        Ledger ledger;
        const RawFailure raw{.key = "a"};
        for (const std::size_t waiting : {1, 1, 0}) {
            ledger.admit(raw);
            QCOMPARE(ledger.pending().size(), waiting);
            ledger.reject(raw, Message::verbatim("no"));
        }
    }

    void anEarlierLedgersFindingsAreKnownByTodaysKeys() {
        const QString sentence = "Invalid IR after licm: Instruction does not dominate all uses!";
        const Ledger ledger(QJsonObject{
            {"version", 1},
            {"findings",
             QJsonArray{QJsonObject{{"kind", "invalid-ir"}, {"signature", sentence}, {"cause", sentence}}}}});
        QVERIFY(ledger.knows(
            signatureKey({Cause::InvalidIr, "Instruction does not dominate all uses!", "licm"})));
    }

    void recursionIsFoundThroughOtherFunctions() {
        QVERIFY(!ModuleFacts({.functions = {{"a", 0, {"b", "c"}}, {"b", 0, {"c", "puts"}}, {"c"}}})
                     .isRecursive());
        QVERIFY(
            ModuleFacts({.functions = {{"a", 0, {"b"}}, {"b", 0, {"c"}}, {"c", 0, {"b"}}}}).isRecursive());
    }
};

QTEST_GUILESS_MAIN(TriageRulesTest)
#include "TriageRulesTest.moc"
