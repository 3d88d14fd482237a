#pragma once

#include "core/support/Random.h"
#include "helper/mutate/Sites.h"

#include <deque>

namespace culprit::helper {

/// Names one edit of a module by three indices.
struct EditId {
    std::size_t mutator = 0;
    std::size_t site = 0;
    std::size_t choice = 0;
};

/// Goes once through every edit. The mutators take turns, and so do each mutator's sites, which makes any
/// prefix an even sample. A site is examined only when its turn comes.
class EditOrder {
public:
    /// Uses only the mutators named in `only`, unless that is empty. Throws if a name is unknown.
    EditOrder(const Sites& sites, ArrayRef<std::string> only, std::uint64_t seed);

    std::optional<EditId> next();

private:
    struct SiteTurn {
        std::size_t site = 0;
        std::optional<std::vector<std::size_t>> choicesLeft;
    };
    struct MutatorTurn {
        std::size_t mutator = 0;
        std::deque<SiteTurn> sites;
    };

    std::optional<EditId> nextOf(MutatorTurn& turn);
    std::vector<std::size_t> shuffledIndices(std::size_t count);

    const Sites& m_sites;
    Random m_random;
    std::deque<MutatorTurn> m_turns;
};

} // namespace culprit::helper
