#pragma once

#include "core/ir/ProgramMutator.h"
#include "core/search/WitnessSource.h"

#include <deque>

namespace culprit {

/// What DiWi and RecBi share: each variant comes from one mutator, which the method chooses. Once the
/// original's edits run out, the variants that still failed are edited in turn.
class GuidedMutation : public WitnessSource {
public:
    std::vector<Variant> propose() final;
    void learn(std::span<const RunFeedback> outcomes) final;
    [[nodiscard]] bool comparesRuns() const final { return true; }

    /// The text to diff a variant against.
    [[nodiscard]] const QByteArray& printedOriginal() const { return m_mutator.original().program; }

protected:
    enum class Repertoire { Local, LocalAndStructural };

    /// Throws InputError, as ProgramMutator does.
    GuidedMutation(const QByteArray& program, const QString& focusFunction, IrHelper& helper,
                   std::uint64_t seed, Repertoire repertoire);

    [[nodiscard]] std::size_t mutatorCount() const { return m_supplies.size(); }

    /// Picks one of the mutators that have edits left. Every choice becomes a variant.
    virtual std::size_t choose(const std::vector<std::size_t>& available) = 0;

    /// Called for each choice, in order.
    virtual void reward(std::size_t mutator, const RunFeedback& outcome) = 0;

private:
    struct Supply {
        EditCursor cursor;
        std::deque<Mutant> ready;
    };
    struct Proposal {
        std::size_t mutator = 0;
        Mutant mutant;
    };

    std::vector<std::size_t> restock();
    std::vector<std::size_t> availableMutators();

    ProgramMutator m_mutator;
    std::vector<Supply> m_supplies;
    std::deque<Mutant> m_stillFailing;
    std::vector<Proposal> m_batch;
};

} // namespace culprit
