#pragma once

#include "core/input/Compilation.h"
#include "core/isolate/GuiltyPass.h"
#include "core/model/Request.h"
#include "core/model/Status.h"
#include "core/model/StockJob.h"
#include "core/oracle/Experiment.h"

namespace culprit {

/// An experiment and what it showed.
struct Reproduction {
    Experiment experiment;
    Observation observation;
    /// Means nothing if there is a failure.
    Dismissal dismissal;
    /// Set if only a stock tool shows the failure. The experiment then does not.
    std::optional<StockJob> stockJob;
    /// Set for wrong code from the optimizer, which is not known for a bug until its pass is.
    std::optional<GuiltyPass> guilty;
    QStringList notes;
};

/// Carries out the whole command, confirms a hang, judges the result, and reruns to see if the failure is
/// steady.
Reproduction reproduce(const Request& request, const Compilation& compilation, Worker& worker);

} // namespace culprit
