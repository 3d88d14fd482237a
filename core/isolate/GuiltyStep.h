#pragma once

#include "core/oracle/Experiment.h"

namespace culprit {

/// One invocation of a pass, with the module as it was before and after.
struct PassStep {
    Checkpoint before;
    QByteArray after;
};

/// Wrong code is a step's fault if the step both causes the symptom and breaks the IR's rules.
struct GuiltyStep {
    PassStep step;
    /// The counterexample to the step. Without one, this is merely where the behaviour changes.
    std::optional<Judgement> proof;
    /// What gave the proof, and judges only what that is about.
    std::shared_ptr<const Oracle> prover;
};

/// For a run whose output the experiment's oracle calls wrong. Nothing if the IR between passes cannot be
/// judged.
std::optional<GuiltyStep> findGuiltyStep(const Experiment& experiment, const RunResult& run, Worker& worker);

} // namespace culprit
