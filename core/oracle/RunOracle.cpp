#include "core/oracle/RunOracle.h"

#include "core/oracle/IrCache.h"
#include "core/oracle/ProgramRun.h"

#include <QRegularExpression>

namespace culprit {
namespace {

using std::chrono::microseconds;
using Ending = ProgramRun::Ending;

Judgement undecided(const QString& reason) {
    return {.verdict = Judgement::Verdict::Undecided, .reason = reason};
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
    ProgramRun run(const QByteArray& ir, microseconds limit, Variation variation, IrService& service) {
        const QByteArray key = irDigest(ir) + static_cast<char>(variation);
        if (const auto known = m_runs.find(key);
            known && (known->ending != Ending::TimedOut || known->cpuTime >= limit))
            return *known;
        ProgramRun result = runIr(ir, limit, variation, service);
        if (result.ending != Ending::NotRun)
            m_runs.insert(key, result, result.output.size() + result.errors.size());
        return result;
    }

    std::optional<QString> undefinedBehaviour(const QByteArray& ir, IrService& service) {
        const QByteArray key = irDigest(ir);
        if (const auto known = m_undefined.find(key))
            return *known;
        auto result = interpret(ir, service).undefined;
        m_undefined.insert(key, result);
        return result;
    }

    /// Why a difference between the two programs may not be the optimizer's fault.
    std::optional<QString> doubt(const Comparison& comparison, const ProgramRun& expected,
                                 const ProgramRun& actual, const Leeway& leeway, IrService& service) {
        if (fastMathExplains(comparison.before, expected, actual))
            return "only floating-point results differ, which the program's fast-math flags allow";
        const auto isAsExpected = [&](const QByteArray& ir, Variation variation) {
            return leeway.allows(expected, run(ir, expected.patience(comparison.quick), variation, service));
        };
        if (!isAsExpected(comparison.before, Variation::Scrambled))
            return "the unoptimized program does not behave the same way on every run";
        if (const auto reason = undefinedBehaviour(comparison.before, service))
            return "the unoptimized program has undefined behaviour: " + *reason;
        // Code that the optimizer made undefined may also behave well by luck.
        if (!comparison.quick && actual.ending != Ending::TimedOut &&
            isAsExpected(comparison.after, Variation::OtherSelector) &&
            !undefinedBehaviour(comparison.after, service))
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

Judgement RunOracle::judge(const Comparison& comparison, IrService& service,
                           const std::stop_token& stop) const {
    const bool isVetted = !m_vetted.ir.isEmpty() && comparison.before == m_vetted.ir;
    const ProgramRun expected =
        isVetted ? m_vetted.behaviour
                 : m_runs->run(comparison.before, referenceLimit(comparison), Variation::Plain, service);
    if (!isVetted && !expected.exited())
        return undecided("the unoptimized program " + expected.describeEnding());
    const microseconds patience = expected.patience(comparison.quick);
    const ProgramRun actual = m_backEnd ? m_backEnd->run(comparison.after, patience, service, stop)
                                        : m_runs->run(comparison.after, patience, Variation::Plain, service);
    if (actual.ending == Ending::NotRun)
        return undecided("the optimized program " + actual.describeEnding());
    const Leeway& leeway = m_vetted.leeway;
    if (leeway.allows(expected, actual))
        return {.verdict = Judgement::Verdict::Correct};
    if (const auto reason =
            isVetted ? std::nullopt : m_runs->doubt(comparison, expected, actual, leeway, service))
        return undecided(*reason);
    return {.verdict = Judgement::Verdict::Wrong,
            .mismatch = leeway.describeMismatch(expected, actual),
            .hint = qint64{expected.cpuTime.count()}};
}

} // namespace culprit
