#pragma once

#include "core/input/Compilation.h"
#include "core/model/Request.h"
#include "core/oracle/Experiment.h"

namespace culprit {

/// An experiment and what it showed. Without a failure, `judgement.reason` tells the user why not.
struct Reproduction {
    Experiment experiment;
    Observation observation;
};

/// Runs the compilation, confirms a hang, picks the oracle, and reruns to see if the failure is steady.
Reproduction reproduce(const Request& request, const Compilation& compilation, Worker& worker);

} // namespace culprit
