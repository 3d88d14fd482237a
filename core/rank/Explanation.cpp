#include "core/rank/Explanation.h"

#include "core/support/LineDiff.h"

#include <set>

namespace culprit {

Ranking Explainer::rank(const Scores& scores, Detail detail) {
    const auto list = [&](Granularity granularity) {
        return explained(rankMembers(granularity, scores, m_evidence, m_probes), scores, detail);
    };
    Ranking ranking{list(Granularity::File), list(Granularity::Function), list(Granularity::Line)};
    ranking.failingRuns = 1;
    for (const Origin origin : origins) {
        ranking.failingRuns += m_evidence.failing(origin).runs;
        ranking.passingRuns += m_evidence.passing(origin).runs;
    }
    return ranking;
}

std::vector<Suspect> Explainer::explained(std::vector<Member> members, const Scores& scores, Detail detail) {
    constexpr std::size_t leading = 20;
    std::vector<Suspect> suspects;
    suspects.reserve(members.size());
    for (Member& member : members) {
        if (suspects.size() < leading)
            member.suspect.nearest = nearestWitness(member, scores, detail);
        suspects.push_back(std::move(member.suspect));
    }
    return suspects;
}

std::optional<NearestWitness> Explainer::nearestWitness(const Member& member, const Scores& scores,
                                                        Detail detail) {
    const std::size_t hottest =
        std::ranges::max(member.probes, {}, [&](std::size_t index) { return scores.probes[index]; });
    // A change to the user's own input says more than one to the compiler.
    const auto closeness = [](const Evidence::PassingRun& run) {
        return std::pair(run.origin != Origin::Branch, run.coveredCount);
    };
    const Evidence::PassingRun* nearest = nullptr;
    for (const Evidence::PassingRun& run : m_evidence.passingRuns())
        if (!run.covered.contains(hottest) && (!nearest || closeness(run) > closeness(*nearest)))
            nearest = &run;
    if (!nearest)
        return std::nullopt;

    std::set<int> skipped;
    for (const std::size_t index : member.probes)
        if (!nearest->covered.contains(index))
            skipped.insert(m_probes.lineOf(m_evidence.scene().probes[index]));
    return NearestWitness{nearest->variant.description,
                          detail == Detail::Full ? diffOf(*nearest) : QString(),
                          {skipped.begin(), skipped.end()}};
}

QString Explainer::diffOf(const Evidence::PassingRun& run) {
    const Variant& variant = run.variant;
    if (!variant.program && !variant.passes)
        return {};
    const QString before = variant.program ? QString::fromUtf8(m_originals.program) : m_originals.passes;
    const QString after = variant.program ? QString::fromUtf8(*variant.program) : *variant.passes;
    const QChar separator = variant.program ? '\n' : ',';
    if (!m_diffs.contains(after))
        m_diffs.insert(after, lineDiff(before.split(separator), after.split(separator)));
    return m_diffs.value(after);
}

} // namespace culprit
