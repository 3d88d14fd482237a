#include "core/hunt/Repertoire.h"

#include "core/input/OptArguments.h"
#include "core/support/Error.h"

#include <QRegularExpression>

namespace culprit {
namespace {

/// Those that choose a target or move a threshold, and so never license a wrong result.
bool isHarmless(const QString& option) {
    static const QRegularExpression names(QRegularExpression::anchoredPattern(
        "mtriple|mcpu|mattr|data-layout|force-vector-(width|interleave)|scalable-vectorization|"
        "prefer-(predicate-over-epilogue|inloop-reductions)|enable-(masked-)?interleaved-mem-accesses|"
        "vectorizer-maximize-bandwidth|epilogue-vectorization-force-VF|slp-(threshold|m(in|ax)-reg-size)|"
        "unroll-(runtime(-epilog|-multi-exit)?|count|(partial-)?threshold|allow-partial|and-jam-count)|"
        "allow-unroll-and-jam|enable-loop-distribute|(inline|hotcoldsplit|bonus-inst)-threshold|"
        "ir-outlining-no-cost|force-specialization|funcspec-min-function-size|cache-line-size|"
        "(hoist|sink)-common-insts|switch-(to-lookup|range-to-icmp)|irce-skip-profitability-checks|"
        "skip-partial-inlining-cost-analysis|riscv-v-vector-bits-min"));
    return nameOfOption(option).contains(names);
}

/// A missed fixpoint is no bug, though `opt` aborts for it.
QString withoutFixpointCheck(const QString& name) {
    return withoutParameters(name) == "instcombine" ? "instcombine<no-verify-fixpoint>" : name;
}

} // namespace

Repertoire::Repertoire(const PassCatalog& catalog, const QStringList& focus) : m_catalog(catalog) {
    for (const char* list : {":/candidate-passes.txt", ":/hunt-passes.txt"})
        std::ranges::move(insertableSteps(list, catalog), std::back_inserter(m_steps));
    for (const QString& name : focus)
        m_focus.push_back(insertableStep(withoutFixpointCheck(name), catalog));
    refuseGraphPasses(m_focus);
    m_targets = m_focus.empty() ? m_steps : m_focus;
    // A standard pipeline is never inserted, since it may run only once.
    if (m_focus.empty())
        m_targets.push_back(insertableStep("default<O3>", catalog));
    for (const Sequence& steps : {m_steps, m_targets})
        for (const Step& step : steps)
            m_names << withoutParameters(step.name);
}

Sequence Repertoire::anySequence(Random& random) const {
    constexpr std::size_t longest = 30;
    Sequence sequence(1 + random.below(longest));
    std::ranges::generate(sequence, [&] { return anyStep(random); });
    keepInFocus(sequence, random);
    return sequence;
}

void Repertoire::keepInFocus(Sequence& sequence, Random& random) const {
    const auto bareName = [](const Step& step) { return withoutParameters(step.name); };
    if (m_focus.empty() ||
        std::ranges::find_first_of(sequence, m_focus, {}, bareName, bareName) != sequence.end())
        return;
    const auto place = sequence.begin() + random.below(sequence.size() + 1);
    sequence.insert(place, random.pick(m_focus));
}

std::optional<Treatment> Repertoire::adopt(const QStringList& arguments) const {
    Treatment treatment;
    try {
        const OptArguments parsed = parseOptArguments(arguments, m_catalog);
        treatment = {parseSequence(parsed.passes, m_catalog), parsed.options};
    } catch (const InputError&) {
        return std::nullopt;
    }
    treatment.options.removeIf(std::not_fn(isHarmless));
    std::erase_if(treatment.sequence, [&](const Step& step) {
        return !m_names.contains(withoutParameters(step.name)) && !step.name.startsWith("require<");
    });
    for (Step& step : treatment.sequence)
        step.name = withoutFixpointCheck(step.name);
    return treatment.sequence.empty() ? std::nullopt : std::optional(treatment);
}

} // namespace culprit
