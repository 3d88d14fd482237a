#pragma once

#include "core/model/Ranking.h"
#include "core/rank/Scoring.h"

namespace culprit {

/// A suspect and the probes of the scene that it consists of, by index and the most suspicious first.
struct Member {
    Suspect suspect;
    std::vector<std::size_t> probes;
};

enum class Granularity { File, Function, Line };

/// Best first, with ranks and counts but no reasons.
std::vector<Member> rankMembers(Granularity granularity, const Scores& scores, const Evidence& evidence,
                                const ProbeMap& probes);

} // namespace culprit
