#include "core/oracle/DefinednessOracle.h"

#include "core/oracle/ProgramRun.h"
#include "core/ir/IrHelper.h"

#include <QJsonArray>

namespace culprit {

Judgement DefinednessOracle::judge(const Comparison& comparison, IrHelper& helper,
                                   const std::stop_token&) const {
    const auto watch = [&](const QByteArray& ir, std::chrono::microseconds limit) {
        const QJsonValue reply = helper.call(
            "audit",
            {{"ir", QString::fromUtf8(ir)}, {"check", "poison"}, {"cpuMicroseconds", qint64{limit.count()}}});
        return std::pair(reply, ProgramRun::fromReply(reply["runs"][0].toObject()));
    };
    // The hint is the CPU time of the original program under this check.
    const ProgramRun original{.cpuTime = std::chrono::microseconds(comparison.hint.toInteger())};
    const auto [before, expected] =
        watch(comparison.before,
              comparison.hint.isDouble() ? original.patience(comparison.quick) : referenceCpuLimit);
    // Poison that has gone into memory is not followed, and a sound step may bring it out again.
    if (before["accuses"].toBool() || before["events"].toInteger() > 0 || !expected.exited())
        return {.reason = "the unoptimized program does not run cleanly to its end"};
    const auto [after, actual] = watch(comparison.after, expected.patience(comparison.quick));
    if (!after["accuses"].toBool())
        return actual.exited() ? Judgement{Correctness::Correct}
                               : Judgement{.reason = "the optimized program " + actual.describeEnding()};
    const QJsonValue place = after["accused"];
    return {.verdict = Correctness::Wrong,
            .mismatch =
                Mismatch{.subject = '@' + place["function"].toString(),
                         .expected = "has defined behaviour in the program's own run",
                         .actual = QString("has undefined behaviour: `%1` gets poison or divides by zero")
                                       .arg(place["opcode"].toString())},
            .hint = qint64{expected.cpuTime.count()}};
}

} // namespace culprit
