#include "core/oracle/RunOracle.h"

#include "core/ir/ModuleFacts.h"
#include "core/ir/ProgramRun.h"

#include <QRegularExpression>

namespace culprit {
namespace {

using std::chrono::microseconds;
using Ending = ProgramRun::Ending;

microseconds referenceLimit(const Comparison& comparison) {
    if (!comparison.quick)
        return referenceCpuLimit;
    const ProgramRun original{.cpuTime = comparison.hint.cpuTime.value_or(microseconds())};
    return original.patience(/*quick=*/comparison.hint.cpuTime.has_value());
}

/// Whether the IR lets the optimizer round differently, and nothing but printed fractions changed.
bool fastMathExplains(const QByteArray& ir, ProgramRun expected, ProgramRun actual, IrHelper& helper) try {
    static const QRegularExpression fraction(R"(-?(?:0x)?[\da-f]+\.[\da-f]+(?:[ep]?[-+]\d+)?)");
    for (ProgramRun* run : {&expected, &actual})
        run->output = QString::fromLatin1(run->output).replace(fraction, "#").toLatin1();
    return expected.behavesLike(actual) && factsOf(ir, helper)->hasFastMath;
} catch (const HelperError&) {
    // It may, so the difference proves nothing.
    return true;
}

} // namespace

ProgramRun RunOracle::run(const QByteArray& ir, microseconds limit, Circumstances circumstances,
                          IrHelper& helper) const {
    const QByteArray key = irDigest(ir) + static_cast<char>(circumstances);
    if (const auto known = m_runs.find(key);
        known && (known->ending != Ending::TimedOut || known->cpuTime >= limit))
        return *known;
    ProgramRun result = runIr(ir, limit, circumstances, helper);
    if (result.ending != Ending::NotRun)
        m_runs.insert(key, result, result.output.size() + result.errors.size());
    return result;
}

std::optional<Message> RunOracle::undefinedBehaviour(const QByteArray& ir, IrHelper& helper) const {
    const QByteArray key = irDigest(ir);
    if (const auto known = m_undefined.find(key))
        return *known;
    auto result = interpret(ir, helper).undefined;
    m_undefined.insert(key, result);
    return result;
}

std::optional<Message> RunOracle::doubt(const Comparison& comparison, const ProgramRun& expected,
                                        const ProgramRun& actual, IrHelper& helper) const {
    if (fastMathExplains(comparison.before, expected, actual, helper))
        return Message::tr("only floating-point results differ, which the program's fast-math flags allow");
    const auto isAsExpected = [&](const QByteArray& ir, Circumstances circumstances) {
        return m_vetted.unspecified.allows(
            expected, run(ir, expected.patience(comparison.quick), circumstances, helper));
    };
    if (!isAsExpected(comparison.before, Circumstances::Scrambled))
        return Message::tr("the unoptimized program does not behave the same way on every run");
    if (const auto reason = undefinedBehaviour(comparison.before, helper))
        return Message::tr("the unoptimized program has undefined behaviour: %1").arg(*reason);
    // Code that the optimizer made undefined may also behave well by luck.
    if (!comparison.quick && actual.ending != Ending::TimedOut &&
        isAsExpected(comparison.after, Circumstances::OtherSelector) &&
        !undefinedBehaviour(comparison.after, helper))
        return Message::tr("the optimized program behaves well with another instruction selector, so the "
                           "fault may lie in the back end");
    return std::nullopt;
}

Judgement RunOracle::judge(const Comparison& comparison, IrHelper& helper,
                           const std::stop_token& stop) const {
    const bool isVetted = !m_vetted.ir.isEmpty() && comparison.before == m_vetted.ir;
    const ProgramRun expected =
        isVetted ? m_vetted.behaviour
                 : run(comparison.before, referenceLimit(comparison), Circumstances::Plain, helper);
    if (!isVetted && !expected.exited())
        return {.reason = Message::tr("the unoptimized program %1").arg(expected.describeEnding())};
    const microseconds patience = expected.patience(comparison.quick);
    const ProgramRun actual = m_backEnd ? m_backEnd->run(comparison.after, patience, helper, stop)
                                        : run(comparison.after, patience, Circumstances::Plain, helper);
    if (actual.ending == Ending::NotRun)
        return {.reason = Message::tr("the optimized program %1").arg(actual.describeEnding())};
    const UnspecifiedOutput& unspecified = m_vetted.unspecified;
    if (unspecified.allows(expected, actual))
        return {.verdict = Correctness::Correct};
    if (const auto reason = isVetted ? std::nullopt : doubt(comparison, expected, actual, helper))
        return {.reason = *reason};
    return {.verdict = Correctness::Wrong,
            .mismatch = unspecified.describeMismatch(expected, actual),
            .hint = {expected.cpuTime}};
}

} // namespace culprit
