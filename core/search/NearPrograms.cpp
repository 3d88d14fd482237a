#include "core/search/NearPrograms.h"

#include <algorithm>
#include <cmath>

namespace culprit {

namespace {

constexpr std::size_t batchSize = 32;
constexpr std::size_t shrinkingEditsPerVisit = 3;
constexpr std::size_t otherEditsPerVisit = 5;
/// Beyond this a description is too long to explain anything.
constexpr qsizetype mostEdits = 6;

/// Dropping a tenth of the program counts about as much as avoiding a twentieth of the compiler's statements.
double appealOf(double relativeSize, double similarity, bool newCoverage) {
    return (0.1 + 1 - similarity) / std::pow(relativeSize, 4) * (newCoverage ? 1 : 0.25);
}

} // namespace

NearPrograms::NearPrograms(const QByteArray& program, const QString& focusFunction, IrHelper& helper,
                           std::uint64_t seed)
    : m_mutator(program, focusFunction, helper, seed) {
    for (const MutatorInfo& mutator : m_mutator.mutators())
        (mutator.shrinking ? m_shrinkingMutators : m_otherMutators).append(mutator.name);
}

std::vector<Variant> NearPrograms::propose() {
    m_batch.clear();
    take(m_singleEdits, batchSize / 2);
    takeFromFailing();
    take(m_singleEdits, batchSize);

    std::vector<Variant> variants;
    variants.reserve(m_batch.size());
    for (Mutant& mutant : m_batch)
        variants.push_back({.program = std::exchange(mutant.program, {}), .description = mutant.description});
    return variants;
}

void NearPrograms::learn(std::span<const RunFeedback> outcomes) {
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const RunFeedback& outcome = outcomes[index];
        const Mutant& mutant = m_batch.at(index);
        if (outcome.verdict != RunVerdict::SameFailure || mutant.edits.size() == mostEdits)
            continue;
        const double relativeSize = (mutant.instructions + 1.0) / (m_mutator.original().instructions + 1.0);
        const bool newCoverage = m_failingCoverage.insert(outcome.coverageKey).second;
        m_failing.push_back({{mutant, m_shrinkingMutators},
                             {mutant, m_otherMutators},
                             appealOf(relativeSize, outcome.overlap.jaccard(), newCoverage)});
    }
}

void NearPrograms::takeFromFailing() {
    while (m_batch.size() < batchSize && !m_failing.empty()) {
        const auto best = std::ranges::max_element(m_failing, {}, &FailingProgram::appeal);
        take(best->shrinkingEdits, shrinkingEditsPerVisit);
        take(best->otherEdits, otherEditsPerVisit);
        best->appeal /= 2;
        if (best->shrinkingEdits.exhausted && best->otherEdits.exhausted)
            m_failing.erase(best);
    }
}

void NearPrograms::take(EditCursor& cursor, std::size_t count) {
    std::ranges::move(m_mutator.take(cursor, std::min(count, batchSize - m_batch.size())),
                      std::back_inserter(m_batch));
}

} // namespace culprit
