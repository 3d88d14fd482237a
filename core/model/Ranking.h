#pragma once

#include "core/support/Message.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace culprit {

/// The passing run most like the failing one that skips part of a suspect.
struct NearestWitness {
    /// Words that can follow "it passes".
    Message description;
    /// A unified diff of the program or the sequence; empty if neither changed.
    QString diff;
    std::vector<int> skippedLines;
};

/// One number that went into a score.
struct ScoreTerm {
    QString name;
    double value = 0;
};

/// A file, a function or a line of LLVM.
struct Suspect {
    QString path;
    /// Empty for a file.
    QString function;
    /// For a file or function, its most suspicious line.
    int line = 0;
    /// From 0 to 1.
    double score = 0;
    /// Suspects with equal scores all take the worst of their places.
    int rank = 0;
    /// How many suspects share this rank, itself included.
    int tied = 1;
    /// How many runs of each kind executed that line.
    int failingRuns = 0;
    int passingRuns = 0;
    /// Other evidence, one sentence each. Only for the leading suspects, as is `nearest`.
    Messages reasons;
    std::optional<NearestWitness> nearest;
    std::vector<ScoreTerm> terms;
};

enum class Confidence { Low, Medium, High };
inline const QStringList confidenceNames{"low", "medium", "high"};

/// Each list is ordered best first and has everything that the failing run executed in the compared part.
struct Ranking {
    std::vector<Suspect> files;
    std::vector<Suspect> functions;
    std::vector<Suspect> lines;
    Confidence confidence = Confidence::Low;
    /// All runs counted, the original failing one included.
    int failingRuns = 0;
    int passingRuns = 0;

    /// How many of the lines go into JSON and exports.
    static constexpr std::size_t printedLines = 1000;
};

} // namespace culprit
