#include "core/audit/Freedoms.h"

#include <ranges>

namespace culprit {
namespace {

using Freedom = Freedoms::Freedom;

const Freedom chance{"chance",
                     1,
                     Message::tr("The program is not deterministic: it depends on the time or on chance"),
                     {},
                     std::nullopt};
const Freedom layout{
    "layout",
    3,
    Message::tr("The program depends on the addresses of its objects, which are unspecified"),
    {}};

const std::array<Freedom, 8> compilerChoices{{
    {"magnitude", 2, Message::tr("The program depends on an unspecified result of a library call"),
     Message::tr("Of a comparison such as `strcmp` only the sign is specified, and of a test such as "
                 "`isdigit` only whether it is zero.")},
    {"failed-allocation", 1, Message::tr("The program depends on an allocation failing"),
     Message::tr("The optimizer may elide an allocation, which then succeeds.")},
    {"elided-allocation", 1,
     Message::tr("The program depends on calls of its own `operator new` or `operator delete`"),
     Message::tr("The optimizer may elide an allocation, and those calls with it.")},
    {"builtin", 1, Message::tr("The program depends on a builtin whose answer changes with optimization"),
     Message::tr("Such are `__builtin_constant_p`, `__builtin_object_size` and the addresses of frames.")},
    {"floating-point-environment", 2, Message::tr("The program depends on the floating-point environment"),
     Message::tr(
         "The optimizer ignores rounding modes and exception flags without `#pragma STDC FENV_ACCESS ON`.")},
    {"sign", 2,
     Message::tr(
         "The program depends on the sign or the bits of a NaN, or on the zero that `fmin` or `fmax` picks"),
     Message::tr("Those are unspecified.")},
    {"multiply-add", 1,
     Message::tr("The program depends on whether a multiplication and an addition are fused"),
     Message::tr("`-ffp-contract=off` forbids that."), UnspecifiedOutput::Extent::Rounding},
    {"precision", 2, Message::tr("The program depends on the last digits of a math function's result"),
     Message::tr("Those are unspecified, and the optimizer may compute them in another way."),
     UnspecifiedOutput::Extent::Rounding},
}};

const std::array<Freedom, 3> undefinedResults{{
    {"prototype",
     1,
     Message::tr("The program has undefined behaviour: it calls a function with a type that is not the "
                 "function's own"),
     {}},
    {"assumption",
     1,
     Message::tr("The program has undefined behaviour: one of its assumptions is false"),
     {}},
    {"variadic",
     1,
     Message::tr("The program has undefined behaviour: a variadic function reads an argument that was not "
                 "passed as that type"),
     {}},
}};

} // namespace

void Freedoms::tryCircumstances() {
    attempt(layout);
    m_addressWords = m_unspecified;
    attempt(chance);
    for (const Freedom& freedom : undefinedResults)
        attempt(freedom);
}

void Freedoms::tryCompilerChoices() {
    for (const Freedom& freedom : compilerChoices)
        attempt(freedom);
}

bool Freedoms::differs(const AuditResult& result) const {
    // A run that crashes or meets a limit has lost its output, and shows nothing.
    if (result.runs.empty() || !result.runs.front().endedByItself())
        return false;
    const ProgramRun& run = result.runs.front();
    const ProgramRun& reference = m_audit.reference();
    return !m_addressWords.blanked(run, reference).isIdenticalTo(m_addressWords.blanked(reference, run));
}

void Freedoms::attempt(const Freedom& freedom) {
    for (int way = 0; way < freedom.ways; ++way) {
        const AuditResult result = m_audit.run({freedom.check, way});
        if (result.runs.empty())
            return;
        const ProgramRun& run = result.runs.front();
        if (!run.endedByItself())
            m_audit.noteGap(Message::tr("unspecified behaviour"), run);
        if (!differs(result))
            continue;
        m_dependences.push_back({&freedom, way, result.sites, run});
        if (freedom.extent)
            m_unspecified.widen(m_audit.reference(), run, *freedom.extent);
    }
}

ProgramPlace Freedoms::locate(const Dependence& dependence) {
    if (dependence.freedom == &layout)
        return m_audit.run({"addresses", dependence.way}).accused;
    const auto perturb = [&](int end) {
        return m_audit.run({dependence.freedom->check, dependence.way, end});
    };
    const int end = *std::ranges::partition_point(std::views::iota(1, dependence.sites),
                                                  [&](int count) { return !differs(perturb(count)); });
    return perturb(end).accused;
}

Message Freedoms::explain(const ProgramRun& actual) {
    const ProgramRun& reference = m_audit.reference();
    const auto fit = [&](const Dependence& dependence) {
        UnspecifiedOutput alone;
        alone.widen(reference, dependence.run);
        // Almost anything undefined also makes a program depend on where things lie.
        return std::tuple(dependence.run.isIdenticalTo(actual) && !actual.isIdenticalTo(reference),
                          alone.allows(reference, actual), dependence.freedom != &layout);
    };
    const Dependence& best = *std::ranges::max_element(m_dependences, {}, fit);
    const ProgramPlace place = locate(best);
    if (best.freedom == &layout && place.function.isEmpty())
        return Message::tr("The program's output changes when its objects are moved in memory. It depends on "
                           "their addresses, or reads something that it never set.");
    return m_audit.sentences(best.freedom->finding, place, best.freedom->advice);
}

} // namespace culprit
