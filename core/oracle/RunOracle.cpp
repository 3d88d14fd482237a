#include "core/oracle/RunOracle.h"

#include "core/oracle/IrCache.h"
#include "core/oracle/ProgramRun.h"

#include <QRegularExpression>

namespace culprit {
namespace {

using std::chrono::microseconds;
using Ending = ProgramRun::Ending;

Judgement undecided(const QString& reason) {
    return {.verdict = Correctness::Undecided, .reason = reason};
}

/// The hint is the CPU time of the original program, which its variants should not far exceed.
microseconds referenceLimit(const Comparison& comparison) {
    if (!comparison.quick)
        return referenceCpuLimit;
    const ProgramRun original{.cpuTime = microseconds(comparison.hint.toInteger())};
    return original.patience(/*quick=*/comparison.hint.isDouble());
}

/// Whether the IR lets the optimizer round differently, and nothing but printed fractions changed.
bool fastMathExplains(const QByteArray& ir, ProgramRun expected, ProgramRun actual) {
    static const QRegularExpression flag(
        R"(= (?:tail )?(?:f\w+|call)(?: n\w\w\w?)* (?:fast|reassoc|arcp|contract|afn|nsz) )");
    static const QRegularExpression fraction(R"(-?(?:0x)?[\da-f]+\.[\da-f]+(?:[ep]?[-+]\d+)?)");
    for (ProgramRun* run : {&expected, &actual})
        run->output = QString::fromLatin1(run->output).replace(fraction, "#").toLatin1();
    return expected.behavesLike(actual) && QString::fromLatin1(ir).contains(flag);
}

} // namespace

class RunOracle::Runs {
public:
    ProgramRun run(const QByteArray& ir, microseconds limit, Variation variation, IrHelper& helper) {
        const QByteArray key = irDigest(ir) + static_cast<char>(variation);
        if (const auto known = m_runs.find(key);
            known && (known->ending != Ending::TimedOut || known->cpuTime >= limit))
            return *known;
        ProgramRun result = runIr(ir, limit, variation, helper);
        if (result.ending != Ending::NotRun)
            m_runs.insert(key, result, result.output.size() + result.errors.size());
        return result;
    }

    std::optional<QString> undefinedBehaviour(const QByteArray& ir, IrHelper& helper) {
        const QByteArray key = irDigest(ir);
        if (const auto known = m_undefined.find(key))
            return *known;
        auto result = interpret(ir, helper).undefined;
        m_undefined.insert(key, result);
        return result;
    }

    /// Why a difference between the two programs may not be the optimizer's fault.
    std::optional<QString> doubt(const Comparison& comparison, const ProgramRun& expected,
                                 const ProgramRun& actual, const UnspecifiedOutput& unspecified, IrHelper& helper) {
        if (fastMathExplains(comparison.before, expected, actual))
            return "only floating-point results differ, which the program's fast-math flags allow";
        const auto isAsExpected = [&](const QByteArray& ir, Variation variation) {
            return unspecified.allows(expected, run(ir, expected.patience(comparison.quick), variation, helper));
        };
        if (!isAsExpected(comparison.before, Variation::Scrambled))
            return "the unoptimized program does not behave the same way on every run";
        if (const auto reason = undefinedBehaviour(comparison.before, helper))
            return "the unoptimized program has undefined behaviour: " + *reason;
        // Code that the optimizer made undefined may also behave well by luck.
        if (!comparison.quick && actual.ending != Ending::TimedOut &&
            isAsExpected(comparison.after, Variation::OtherSelector) &&
            !undefinedBehaviour(comparison.after, helper))
            return "the optimized program behaves well with another instruction selector, so the fault may "
                   "lie in the back end";
        return std::nullopt;
    }

private:
    IrCache<ProgramRun> m_runs;
    IrCache<std::optional<QString>> m_undefined;
};

RunOracle::RunOracle(VettedProgram vetted, std::optional<BackEnd> backEnd)
    : m_vetted(std::move(vetted)), m_backEnd(std::move(backEnd)), m_runs(std::make_unique<Runs>()) {}

RunOracle::~RunOracle() = default;

Judgement RunOracle::judge(const Comparison& comparison, IrHelper& helper,
                           const std::stop_token& stop) const {
    const bool isVetted = !m_vetted.ir.isEmpty() && comparison.before == m_vetted.ir;
    const ProgramRun expected =
        isVetted ? m_vetted.behaviour
                 : m_runs->run(comparison.before, referenceLimit(comparison), Variation::Plain, helper);
    if (!isVetted && !expected.exited())
        return undecided("the unoptimized program " + expected.describeEnding());
    const microseconds patience = expected.patience(comparison.quick);
    const ProgramRun actual = m_backEnd ? m_backEnd->run(comparison.after, patience, helper, stop)
                                        : m_runs->run(comparison.after, patience, Variation::Plain, helper);
    if (actual.ending == Ending::NotRun)
        return undecided("the optimized program " + actual.describeEnding());
    const UnspecifiedOutput& unspecified = m_vetted.unspecified;
    if (unspecified.allows(expected, actual))
        return {.verdict = Correctness::Correct};
    if (const auto reason =
            isVetted ? std::nullopt : m_runs->doubt(comparison, expected, actual, unspecified, helper))
        return undecided(*reason);
    return {.verdict = Correctness::Wrong,
            .mismatch = unspecified.describeMismatch(expected, actual),
            .hint = qint64{expected.cpuTime.count()}};
}

} // namespace culprit
