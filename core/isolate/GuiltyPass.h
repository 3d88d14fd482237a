#pragma once

#include "core/input/Sequence.h"
#include "core/oracle/Experiment.h"

namespace culprit {

struct Reproduction;

struct GuiltyPass {
    /// Fails like the original, and its scope is the guilty pass. Where that pass fails on its own, this is
    /// just that pass, on the IR that it was given. In place of a run, its oracle is the one that gave the
    /// proof.
    Experiment experiment;
    /// The guilty invocation's number in that experiment; none if the failure lies in no pass.
    std::uint32_t invocation = protocol::none;
    /// Its place in the original sequence; unset for a pass that a pass manager adds by itself.
    std::optional<int> step;
    /// For wrong code, a counterexample to that invocation if one was found.
    std::optional<Mismatch> proof;
};

GuiltyPass findGuiltyPass(const Reproduction& reproduction, const Sequence& sequence, Worker& worker);

/// Finds the guilty pass of wrong code and keeps it in the reproduction, whose failure learns if it is
/// confirmed.
void confirmWrongCode(Reproduction& reproduction, const Sequence& sequence, Worker& worker);

} // namespace culprit
