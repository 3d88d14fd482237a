#pragma once

#include "core/model/Variant.h"
#include "core/support/BitSet.h"

#include <QStringList>

namespace culprit {

/// A pass, numbered by SequenceGenes.
using Gene = std::size_t;
using Genome = std::vector<Gene>;

/// One step from a parent towards its child.
struct GeneEdit {
    /// The four mutations; the repair of the constraint; and the cutting back of a sequence that grew too
    /// long.
    enum class Kind { Delete, Replace, Shift, Insert, Restore, Trim };

    Kind kind = Kind::Delete;
    /// In the genome as the earlier edits left it.
    std::size_t position = 0;
    /// The new gene, or the position that a shifted one ends up in.
    std::size_t argument = 0;

    [[nodiscard]] bool adds() const { return kind == Kind::Insert || kind == Kind::Restore; }
    [[nodiscard]] bool removes() const { return kind == Kind::Delete || kind == Kind::Trim; }
    void applyTo(Genome& genome) const;
    bool operator==(const GeneEdit&) const = default;
};

/// The child takes its parent's passes before `cut`, and its mate's from `mateCut` on.
struct Crossover {
    std::size_t mate = 0;
    std::size_t cut = 0;
    std::size_t mateCut = 0;

    bool operator==(const Crossover&) const = default;
};

/// A sequence of the genetic search, with how it came about and how it ran.
struct Individual {
    Genome genome;
    /// Its place in the generation before, as is the mate's. Unset if it was made from the failing sequence.
    std::optional<std::size_t> parent;
    std::optional<Crossover> crossover;
    std::vector<GeneEdit> edits;
    /// It is its parent, carried over for being among the fittest.
    bool isElite = false;
    /// The same pipeline had come up before, so it was not run again.
    bool isRepeat = false;
    RunVerdict verdict = RunVerdict::Undecided;
    Overlap overlap;

    [[nodiscard]] double fitness() const { return verdict == RunVerdict::Passes ? overlap.jaccard() : 0; }
};

/// Fittest first.
using Generation = QList<Individual>;

/// The first generations of a genetic search, as many as fit. Cheap to copy.
class Genealogy {
public:
    Genealogy() = default;
    Genealogy(QStringList passes, Genome failing)
        : m_passes(std::move(passes)), m_failing(std::move(failing)) {}

    /// False, now and from then on, if there is no room for it.
    bool add(Generation generation);

    /// Indexed by gene.
    [[nodiscard]] const QStringList& passes() const { return m_passes; }
    [[nodiscard]] const Genome& failing() const { return m_failing; }
    [[nodiscard]] const QList<Generation>& generations() const { return m_generations; }

    /// What the edits of an individual of this generation start from.
    [[nodiscard]] Genome beforeEdits(const Individual& individual, qsizetype generation) const;
    /// The failing sequence's passes that the genome lacks; none if it keeps the constraint.
    [[nodiscard]] Genome missingFrom(const Genome& genome) const;
    /// For each position, whether that pass is beyond those of the failing sequence.
    [[nodiscard]] std::vector<bool> addedIn(const Genome& genome) const;

    /// How much of `capacity` an individual takes up.
    static std::size_t sizeOf(const Individual& individual);
    static constexpr std::size_t capacity = 150'000;

private:
    QStringList m_passes;
    Genome m_failing;
    QList<Generation> m_generations;
    std::size_t m_size = 0;
};

} // namespace culprit
