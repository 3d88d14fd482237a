#include "core/rank/Explanation.h"

#include "core/rank/ScoreTerms.h"

#include <set>

namespace culprit {

Ranking Explainer::rank(Detail detail) {
    const Scores scores = m_formula == Formula::Signals ? scoreBySignals(m_evidence, m_probes)
                                                        : scoreAsPublished(m_evidence, m_probes);
    std::optional<SignalTerms> signalTerms;
    if (m_formula == Formula::Signals)
        signalTerms.emplace(m_evidence, m_probes);
    const auto list = [&](Granularity granularity) {
        std::vector<Member> members = rankMembers(granularity, scores, m_evidence, m_probes);
        for (Member& member : members)
            member.suspect.terms = signalTerms ? signalTerms->of(granularity, member)
                                               : publishedTerms(granularity, member, scores);
        return explained(std::move(members), detail);
    };
    return {.files = list(Granularity::File),
            .functions = list(Granularity::Function),
            .lines = list(Granularity::Line),
            .confidence = m_formula == Formula::Signals ? confidenceIn(scores) : Confidence::Low,
            .failingRuns = m_evidence.failingRunCount(),
            .passingRuns = m_evidence.passingRunCount()};
}

std::vector<Suspect> Explainer::explained(std::vector<Member> members, Detail detail) {
    constexpr std::size_t leading = 20;
    std::vector<Suspect> suspects;
    suspects.reserve(members.size());
    for (Member& member : members) {
        if (suspects.size() < leading) {
            member.suspect.reasons = reasons(member);
            member.suspect.nearest = nearestWitness(member, detail);
        }
        suspects.push_back(std::move(member.suspect));
    }
    return suspects;
}

Messages Explainer::reasons(const Member& member) const {
    if (m_formula != Formula::Signals)
        return {};
    Messages sentences;
    const ProbeId hottest = m_evidence.scene().probes[member.probes.front()];
    if (m_probes.oppositeOf(hottest))
        sentences += Message::tr("The counts are of runs in which a condition on that line was %1.")
                         .arg(m_probes.kindOf(hottest) == probes::SiteKind::BranchTrue ? "true" : "false");
    for (const Signal* signal : allSignals)
        if (signal->reason)
            sentences += signal->reason(m_evidence, m_probes, member.probes);
    sentences.removeAll(Message());
    return sentences;
}

std::optional<NearestWitness> Explainer::nearestWitness(const Member& member, Detail detail) {
    const std::size_t hottest = member.probes.front();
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
    const std::ptrdiff_t index = &run - m_evidence.passingRuns().data();
    if (!m_diffs.contains(index))
        m_diffs.insert(index, m_basis.diffOf(run.variant));
    return m_diffs.value(index);
}

} // namespace culprit
