#pragma once

#include "core/model/Genealogy.h"

namespace culprit {

/// A pass of a found sequence, compared with the failing sequence.
struct MarkedPass {
    enum class Mark { Kept, Moved, Inserted };

    /// With its parameters, as in `licm<allowspeculation>`.
    QString name;
    Mark mark = Mark::Kept;
};

struct PassingSequence {
    std::vector<MarkedPass> passes;
    /// Text for `-passes=`.
    QString pipeline;
    double fitness = 0;
    int generation = 0;
};

struct FitnessPoint {
    int generation = 0;
    /// Since the genetic search began.
    double seconds = 0;
    double best = 0;
    /// Over the whole population, in which a sequence that does not pass counts 0.
    double mean = 0;
};

/// What the genetic search has to show so far.
struct SequenceProgress {
    /// The fittest passing sequences found, best first; at most `shownSequences`.
    std::vector<PassingSequence> fittest;
    std::vector<FitnessPoint> history;
    /// It can end before `history` does.
    Genealogy genealogy;

    static constexpr std::size_t shownSequences = 100;
};

} // namespace culprit
