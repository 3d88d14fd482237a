#include "core/search/GuidedMutation.h"

namespace culprit {

GuidedMutation::GuidedMutation(const QByteArray& program, const QString& focusFunction, IrHelper& helper,
                               std::uint64_t seed, Repertoire repertoire)
    : m_mutator(program, focusFunction, helper, seed) {
    for (const MutatorInfo& mutator : m_mutator.mutators())
        if (!mutator.structural || repertoire == Repertoire::LocalAndStructural)
            m_supplies.push_back({.cursor = {.mutators = {mutator.name}}});
}

std::vector<Variant> GuidedMutation::propose() {
    constexpr std::size_t batchSize = 20;
    m_batch.clear();
    std::vector<Variant> variants;
    while (variants.size() < batchSize) {
        const std::vector<std::size_t> available = availableMutators();
        if (available.empty())
            break;
        const std::size_t mutator = choose(available);
        std::deque<Mutant>& ready = m_supplies[mutator].ready;
        Mutant& mutant = m_batch.emplace_back(mutator, std::move(ready.front())).mutant;
        ready.pop_front();
        variants.push_back({.program = std::exchange(mutant.program, {}), .description = mutant.description});
    }
    return variants;
}

void GuidedMutation::learn(std::span<const RunFeedback> outcomes) {
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const auto& [mutator, mutant] = m_batch.at(index);
        reward(mutator, outcomes[index]);
        if (outcomes[index].verdict == RunVerdict::SameFailure)
            m_stillFailing.push_back(mutant);
    }
}

std::vector<std::size_t> GuidedMutation::restock() {
    constexpr std::size_t stock = 4;
    std::vector<std::size_t> available;
    for (std::size_t mutator = 0; mutator < m_supplies.size(); ++mutator) {
        auto& [cursor, ready] = m_supplies[mutator];
        if (ready.empty() && !cursor.exhausted)
            std::ranges::move(m_mutator.take(cursor, stock), std::back_inserter(ready));
        if (!ready.empty())
            available.push_back(mutator);
    }
    return available;
}

std::vector<std::size_t> GuidedMutation::availableMutators() {
    std::vector<std::size_t> available = restock();
    for (; available.empty() && !m_stillFailing.empty(); m_stillFailing.pop_front()) {
        for (Supply& supply : m_supplies)
            supply.cursor = {.parent = m_stillFailing.front(), .mutators = supply.cursor.mutators};
        available = restock();
    }
    return available;
}

} // namespace culprit
