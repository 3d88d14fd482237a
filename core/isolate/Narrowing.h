#pragma once

#include "core/oracle/Experiment.h"

namespace culprit {

/// Invocations or edits `first` up to, but not including, `end`.
struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// The IR is right before `range` and wrong after it. Shrinks it as far as valid IR can be seen in between.
IndexRange narrowWrongCode(Experiment experiment, protocol::Checkpoints::Kind kind, IndexRange range,
                           Worker& worker);

} // namespace culprit
