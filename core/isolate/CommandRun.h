#pragma once

#include "core/model/Job.h"
#include "core/oracle/BackEnd.h"

namespace culprit {

/// The user's command, carried out to its end.
struct CommandRun {
    QList<Stage> stages;
    /// What shows a failure of the stock tool, for the user to repeat.
    Job job;
    Artifact artifact;
    /// A crash or a hang, in whichever stage.
    std::optional<Failure> failure;
    /// Makes machine code from other IR as the command would. Unset if it makes none.
    std::optional<BackEnd> backEnd;
};

} // namespace culprit
