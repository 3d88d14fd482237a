#pragma once

#include "core/isolate/Reproduction.h"

namespace culprit {

struct GuiltyPass {
    /// Fails like the original, and its scope is the guilty pass. Where that pass fails on its own, this is
    /// just that pass, on the IR that it was given.
    Experiment experiment;
    /// The guilty invocation's number in that experiment; none if the failure lies in no pass.
    std::uint32_t invocation = protocol::none;
    /// Its place in the original sequence; unset for a pass that a pass manager adds by itself.
    std::optional<int> step;
};

GuiltyPass findGuiltyPass(const Reproduction& reproduction, const Sequence& sequence, Worker& worker);

} // namespace culprit
