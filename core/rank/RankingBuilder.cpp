#include "core/rank/RankingBuilder.h"

#include <cmath>

namespace culprit {
namespace {

/// Sums of the same terms in another order differ in their last bits, which must not break a tie.
double rounded(double score) {
    return static_cast<float>(score);
}

void assignRanks(std::vector<Member>& members) {
    std::ranges::sort(members, [](const Member& left, const Member& right) {
        return std::tie(right.suspect.score, left.suspect.path, left.suspect.line) <
               std::tie(left.suspect.score, right.suspect.path, right.suspect.line);
    });
    for (auto first = members.begin(); first != members.end();) {
        const auto end = std::find_if(first, members.end(), [&](const Member& member) {
            return member.suspect.score != first->suspect.score;
        });
        for (const auto tied = static_cast<int>(end - first); first != end; ++first) {
            first->suspect.rank = static_cast<int>(end - members.begin());
            first->suspect.tied = tied;
        }
    }
}

} // namespace

std::vector<Member> rankMembers(Granularity granularity, const Scores& scores, const Evidence& evidence,
                                const ProbeMap& probes) {
    const std::vector<ProbeId>& scene = evidence.scene().probes;
    std::map<std::uint32_t, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < scene.size(); ++index) {
        const ProbeId probe = scene[index];
        groups[granularity == Granularity::File       ? probes.fileOf(probe)
               : granularity == Granularity::Function ? probes.functionOf(probe)
                                                      : probes.statementOf(probe)]
            .push_back(index);
    }

    std::vector<Member> members;
    members.reserve(groups.size());
    for (auto& [number, indices] : groups) {
        std::ranges::sort(indices, {},
                          [&](std::size_t index) { return std::pair(-scores.probes[index], index); });
        const std::size_t best = indices.front();
        const SourcePlace place = probes.placeOf(scene[best]);
        const double score = granularity == Granularity::File       ? scores.files.at(number)
                             : granularity == Granularity::Function ? scores.functions.at(number)
                                                                    : scores.probes[best];
        Suspect suspect{.path = place.path,
                        .function = granularity == Granularity::File ? QString() : place.function,
                        .line = place.line,
                        .score = rounded(score),
                        .failingRuns = evidence.failingHits(best),
                        .passingRuns = evidence.passingHits(best)};
        members.push_back({std::move(suspect), std::move(indices)});
    }
    assignRanks(members);
    return members;
}

} // namespace culprit
