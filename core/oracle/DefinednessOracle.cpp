#include "core/oracle/DefinednessOracle.h"

#include "core/ir/Audit.h"

namespace culprit {

Judgement DefinednessOracle::judge(const Comparison& comparison, IrHelper& helper,
                                   const std::stop_token&) const {
    const auto watch = [&](const QByteArray& ir, std::chrono::microseconds limit) {
        return auditIr(ir, {"poison"}, limit, helper);
    };
    const auto& cpuTime = comparison.hint.cpuTime;
    const AuditResult before =
        watch(comparison.before,
              cpuTime ? ProgramRun{.cpuTime = *cpuTime}.patience(comparison.quick) : referenceCpuLimit);
    const ProgramRun& expected = before.runs.front();
    // Poison that has gone into memory is not followed, and a sound step may bring it out again.
    if (before.accuses || before.events > 0 || !expected.exited())
        return {.reason = Message::tr("the unoptimized program does not run cleanly to its end")};
    const AuditResult after = watch(comparison.after, expected.patience(comparison.quick));
    const ProgramRun& actual = after.runs.front();
    if (!after.accuses)
        return actual.exited()
                   ? Judgement{Correctness::Correct}
                   : Judgement{.reason =
                                   Message::tr("the optimized program %1").arg(actual.describeEnding())};

    return {.verdict = Correctness::Wrong,
            .mismatch =
                Mismatch{.subject = '@' + after.accused.function,
                         .expected = Message::tr("has defined behaviour in the program's own run"),
                         .actual = Message::tr("has undefined behaviour: `%1` gets poison or divides by zero")
                                       .arg(after.accused.opcode)},
            .hint = {expected.cpuTime}};
}

} // namespace culprit
