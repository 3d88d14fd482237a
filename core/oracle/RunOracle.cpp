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
        auto result = findUndefinedBehaviour(ir, service);
        m_undefined.insert(key, result);
        return result;
    }

    /// Why a difference between the two programs may not be the optimizer's fault.
    std::optional<QString> doubt(const Comparison& comparison, const ProgramRun& expected,
                                 const ProgramRun& actual, IrService& service) {
        if (fastMathExplains(comparison.before, expected, actual))
            return "only floating-point results differ, which the program's fast-math flags allow";
        const auto scrambledRunIsAsExpected = [&](const QByteArray& ir, bool quick) {
            return run(ir, expected.patience(quick), Variation::Scrambled, service).behavesLike(expected);
        };
        if (!scrambledRunIsAsExpected(comparison.before, comparison.quick))
            return "the unoptimized program does not behave the same way on every run";
        if (const auto reason = undefinedBehaviour(comparison.before, service))
            return "the unoptimized program has undefined behaviour: " + *reason;
        // Code that the optimizer made undefined may also behave well by luck.
        if (!comparison.quick && scrambledRunIsAsExpected(comparison.after, /*quick=*/true) &&
            !undefinedBehaviour(comparison.after, service))
            return "the optimized program behaves well with another instruction selector, so the fault may "
                   "lie in the back end";
        return std::nullopt;
    }

private:
    IrCache<ProgramRun> m_runs;
    IrCache<std::optional<QString>> m_undefined;
};

RunOracle::RunOracle() : m_runs(std::make_unique<Runs>()) {}

RunOracle::~RunOracle() = default;

Judgement RunOracle::judge(const Comparison& comparison, IrService& service, const std::stop_token&) const {
    const ProgramRun expected =
        m_runs->run(comparison.before, referenceLimit(comparison), Variation::Plain, service);
    if (!expected.exited())
        return undecided("the unoptimized program " + expected.describeEnding());
    const ProgramRun actual =
        m_runs->run(comparison.after, expected.patience(comparison.quick), Variation::Plain, service);
    if (actual.ending == Ending::NotRun)
        return undecided("the optimized program " + actual.describeEnding());
    if (actual.behavesLike(expected))
        return {.verdict = Judgement::Verdict::Correct};
    if (const auto reason = m_runs->doubt(comparison, expected, actual, service))
        return undecided(*reason);
    return {.verdict = Judgement::Verdict::Wrong,
            .mismatch = describeMismatch(expected, actual),
            .hint = qint64{expected.cpuTime.count()}};
}

} // namespace culprit
