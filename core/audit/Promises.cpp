#include "core/audit/Promises.h"

#include <ranges>

namespace culprit {
namespace {

struct Promise {
    const char* restraint;
    const char* finding;
    const char* advice;
};

std::optional<QString> explainByBisection(const Promise& promise, ProgramAudit& audit,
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

std::optional<QString> findBrokenAliasingPromise(ProgramAudit& audit, const BuildCheck& isBuiltWell) {
    static constexpr std::array<Promise, 2> promises{{
        {"types",
         "The program has undefined behaviour: it breaks the strict aliasing rule, by reading memory as "
         "another type than was last stored there",
         "Use `memcpy`, or compile with `-fno-strict-aliasing`."},
        {"restrict",
         "The program has undefined behaviour: it changes memory that it reaches both through a `restrict` "
         "pointer and in another way",
         ""},
    }};
    for (const Promise& promise : promises) {
        const RestrainedProgram restrained = audit.restrain(promise.restraint);
        if (restrained.ir.isEmpty())
            continue;
        const AuditResult result = audit.run({promise.restraint});
        if (!result.accuses && !result.runs.front().endedByItself())
            audit.noteGap("aliasing", result.runs.front());
        if (result.accuses && isBuiltWell(restrained.ir))
            return audit.sentences(promise.finding, result.accused, promise.advice);
    }
    return std::nullopt;
}

std::optional<QString> findPermission(ProgramAudit& audit, const BuildCheck& isBuiltWell) {
    static constexpr std::array<Promise, 3> promises{{
        {"fast-math",
         "The program depends on floating-point results that fast-math lets the optimizer change",
         "Without fast-math it behaves the same."},
        {"setjmp", "The program depends on a variable that it changes between `setjmp` and `longjmp`",
         "Its value is indeterminate unless it is `volatile`."},
        {"purity",
         "The program depends on effects of a function that it declares `pure`, `const` or `malloc`", ""},
    }};
    for (const Promise& promise : promises)
        if (auto explanation = explainByBisection(promise, audit, isBuiltWell))
            return explanation;
    return std::nullopt;
}

std::optional<QString> findRemovedEndlessLoop(ProgramAudit& audit, const BuildCheck& isBuiltWell) {
    return explainByBisection(
        {"progress", "The program depends on a loop without side effects that does not end",
         "The optimizer may assume that such a loop ends, unless given `-fno-finite-loops`."},
        audit, isBuiltWell);
}

} // namespace culprit
