#pragma once

#include <QString>

// Formulas with their real numbers, as rich text for a tool tip. Each is empty if the numbers were not kept.
namespace culprit {

struct Overlap;
struct Snapshot;
struct Suspect;

/// The Jaccard similarity of a run's statements to the failing run's.
QString fitnessFormula(const Overlap& overlap);

/// Ochiai and its mean for the published methods; the signals' factors and their share for the default one.
QString scoreFormula(const Snapshot& snapshot, const Suspect& suspect);

} // namespace culprit
