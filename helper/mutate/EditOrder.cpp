#include "helper/mutate/EditOrder.h"

namespace culprit::helper {

EditOrder::EditOrder(const Sites& sites, ArrayRef<std::string> only, std::uint64_t seed)
    : m_sites(sites), m_random(seed) {
    for (const std::size_t index : shuffledIndices(mutators().size())) {
        const Mutator& mutator = mutators()[index];
        if (!only.empty() && !is_contained(only, mutator.name))
            continue;
        MutatorTurn& turn = m_turns.emplace_back(index);
        for (const std::size_t site : shuffledIndices(sites.count(mutator)))
            turn.sites.push_back({.site = site});
    }
    if (m_turns.size() < only.size())
        throw std::runtime_error("not all of these are mutators: " + llvm::join(only, ", "));
}

std::optional<EditId> EditOrder::next() {
    while (!m_turns.empty()) {
        MutatorTurn turn = std::move(m_turns.front());
        m_turns.pop_front();
        if (const auto edit = nextOf(turn)) {
            m_turns.push_back(std::move(turn));
            return edit;
        }
    }
    return std::nullopt;
}

std::optional<EditId> EditOrder::nextOf(MutatorTurn& turn) {
    while (!turn.sites.empty()) {
        auto [site, choicesLeft] = std::move(turn.sites.front());
        turn.sites.pop_front();
        if (!choicesLeft) {
            Edits edits;
            m_sites.offer(mutators()[turn.mutator], site, edits);
            choicesLeft = shuffledIndices(edits.count());
        }
        if (choicesLeft->empty())
            continue;
        const EditId edit{turn.mutator, site, choicesLeft->back()};
        choicesLeft->pop_back();
        turn.sites.push_back({site, std::move(choicesLeft)});
        return edit;
    }
    return std::nullopt;
}

std::vector<std::size_t> EditOrder::shuffledIndices(std::size_t count) {
    std::vector<std::size_t> indices(seq(count).begin(), seq(count).end());
    m_random.shuffle(indices);
    return indices;
}

} // namespace culprit::helper
