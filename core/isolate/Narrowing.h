#pragma once

#include "core/oracle/Experiment.h"

namespace culprit {

/// Invocations or edits `first` up to, but not including, `end`.
struct Window {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// The IR is right before `window` and wrong after it. Shrinks it as far as valid IR can be seen in between.
Window narrowWrongCode(Experiment experiment, protocol::Checkpoints::Kind kind, Window window,
                       Worker& worker);

} // namespace culprit
