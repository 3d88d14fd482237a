#include "core/audit/Promises.h"

#include <ranges>

namespace culprit {
namespace {

struct Promise {
    const char* restraint;
    Message finding;
    Message advice;
};

std::optional<Message> explainByBisection(const Promise& promise, ProgramAudit& audit,
                                          const BuildCheck& isBuiltWell) {
    const RestrainedProgram whole = audit.restrain(promise.restraint);
    if (whole.ir.isEmpty() || !isBuiltWell(whole.ir))
        return std::nullopt;
    const int end = *std::ranges::partition_point(std::views::iota(1, whole.sites), [&](int count) {
        return !isBuiltWell(audit.restrain(promise.restraint, count).ir);
    });
    return audit.sentences(promise.finding, audit.restrain(promise.restraint, end).last, promise.advice);
}

} // namespace

std::optional<Message> findBrokenAliasingPromise(ProgramAudit& audit, const BuildCheck& isBuiltWell) {
    static const std::array<Promise, 2> promises{{
        {"types",
         Message::tr("The program has undefined behaviour: it breaks the strict aliasing rule, by reading "
                     "memory as another type than was last stored there"),
         Message::tr("Use `memcpy`, or compile with `-fno-strict-aliasing`.")},
        {"restrict",
         Message::tr("The program has undefined behaviour: it changes memory that it reaches both through a "
                     "`restrict` pointer and in another way"),
         {}},
    }};
    for (const Promise& promise : promises) {
        const RestrainedProgram restrained = audit.restrain(promise.restraint);
        if (restrained.ir.isEmpty())
            continue;
        const AuditResult result = audit.run({promise.restraint});
        if (!result.accuses && !result.runs.front().endedByItself())
            audit.noteGap(Message::tr("aliasing"), result.runs.front());
        if (result.accuses && isBuiltWell(restrained.ir))
            return audit.sentences(promise.finding, result.accused, promise.advice);
    }
    return std::nullopt;
}

std::optional<Message> findPermission(ProgramAudit& audit, const BuildCheck& isBuiltWell) {
    static const std::array<Promise, 3> promises{{
        {"fast-math",
         Message::tr(
             "The program depends on floating-point results that fast-math lets the optimizer change"),
         Message::tr("Without fast-math it behaves the same.")},
        {"setjmp",
         Message::tr("The program depends on a variable that it changes between `setjmp` and `longjmp`"),
         Message::tr("Its value is indeterminate unless it is `volatile`.")},
        {"purity",
         Message::tr(
             "The program depends on effects of a function that it declares `pure`, `const` or `malloc`"),
         {}},
    }};
    for (const Promise& promise : promises)
        if (auto explanation = explainByBisection(promise, audit, isBuiltWell))
            return explanation;
    return std::nullopt;
}

std::optional<Message> findRemovedEndlessLoop(ProgramAudit& audit, const BuildCheck& isBuiltWell) {
    return explainByBisection(
        {"progress", Message::tr("The program depends on a loop without side effects that does not end"),
         Message::tr("The optimizer may assume that such a loop ends, unless given `-fno-finite-loops`.")},
        audit, isBuiltWell);
}

} // namespace culprit
