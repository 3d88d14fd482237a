#pragma once

#include "core/model/SavedInvestigation.h"

#include <QJsonObject>

namespace culprit {

/// Two investigations side by side. Each pair has the first one's part first.
struct SideBySide {
    struct Fact {
        /// As in the JSON.
        QString name;
        /// Empty if that side has none.
        std::array<QString, 2> values;

        [[nodiscard]] bool differs() const { return values[0] != values[1]; }
    };

    /// A suspect that at least one side ranks.
    struct Pair {
        std::array<std::optional<Suspect>, 2> sides;

        [[nodiscard]] const Suspect& either() const { return sides[0] ? *sides[0] : *sides[1]; }
        /// How many places higher the second side ranks it, if both do. It is 0 if their ties overlap.
        [[nodiscard]] std::optional<int> rise() const;
    };

    std::vector<Fact> settings;
    std::vector<Fact> failure;
    std::vector<Fact> totals;
    /// Each is ordered by the better of the two ranks.
    std::vector<Pair> files;
    std::vector<Pair> functions;
    /// Empty unless both have one version of LLVM, since lines move between versions.
    std::vector<Pair> lines;
    std::array<std::vector<FitnessPoint>, 2> fitness;
};

SideBySide compare(const SavedInvestigation& first, const SavedInvestigation& second);

/// The form that `culprit compare --json` prints.
QJsonObject toJson(const SideBySide& comparison);

} // namespace culprit
