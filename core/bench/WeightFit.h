#pragma once

#include "core/rank/Weights.h"

namespace culprit {

/// One bug's evidence, and where its fix lies.
struct LabelledFeatures {
    Features features;
    /// For each probe, whether the fix changed its function.
    std::vector<bool> isFixed;
};

/// The weights that give the fixed functions the greatest share, in geometric mean over the bugs, with a
/// small penalty on large weights. Bugs whose fix has no probe in the scene say nothing.
Weights fitWeights(std::span<const LabelledFeatures> bugs);

} // namespace culprit
