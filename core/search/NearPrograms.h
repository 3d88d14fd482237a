#pragma once

#include "core/ir/ProgramMutator.h"
#include "core/search/WitnessSource.h"

namespace culprit {

/// Looks for programs on both sides of the bug. It goes evenly through the single edits of the original, and
/// spends up to half of each batch on editing variants that still fail, the small and unusual ones first.
class NearPrograms : public WitnessSource {
public:
    /// Throws InputError, as ProgramMutator does.
    NearPrograms(const QByteArray& program, const QString& focusFunction, IrHelper& helper,
                 std::uint64_t seed);

    std::vector<Variant> propose() override;
    void learn(std::span<const RunFeedback> outcomes) override;

    /// The text to diff a variant against.
    [[nodiscard]] const QByteArray& printedOriginal() const { return m_mutator.original().program; }

private:
    struct FailingProgram {
        EditCursor shrinkingEdits;
        EditCursor otherEdits;
        double appeal = 0;
    };

    void takeFromFailing();
    /// Up to `count` edits, as far as the batch has room.
    void take(EditCursor& cursor, std::size_t count);

    ProgramMutator m_mutator;
    QStringList m_shrinkingMutators;
    QStringList m_otherMutators;
    EditCursor m_singleEdits;
    std::vector<FailingProgram> m_failing;
    std::unordered_set<std::size_t> m_failingCoverage;
    std::vector<Mutant> m_batch;
};

} // namespace culprit
