#pragma once

#include "core/model/Request.h"
#include "core/model/Snapshot.h"
#include "core/support/Error.h"

#include <functional>
#include <stop_token>

namespace culprit {

class Evidence;
class Toolchain;
struct Worker;

using SnapshotObserver = std::function<void(std::shared_ptr<const Snapshot>)>;

/// Reproduces the failure, searches and ranks. Blocks until done or stopped, calling `observer` on this
/// thread a few times a second. Throws InputError or ToolchainError.
Snapshot investigate(const Request& request, const Toolchain& toolchain, const std::stop_token& stop = {},
                     const SnapshotObserver& observer = {});

/// The same with processes that are running already, which spares a short search their start.
Snapshot investigate(const Request& request, Worker& worker);

/// A saved investigation's input does not fail now, or fails in another way.
class NoLongerFails : public Error {
public:
    using Error::Error;
};

/// Like `investigate`, beginning with the runs of an earlier search of this input, which must fit the
/// toolchain. The request's evaluations count those too. Also throws NoLongerFails.
Snapshot continueInvestigation(const Snapshot& earlier, const Request& request, const Toolchain& toolchain,
                               const std::stop_token& stop, const SnapshotObserver& observer);

struct Findings {
    Snapshot snapshot;
    /// Null if the search never began.
    std::shared_ptr<const Evidence> evidence;
};

/// Like `investigate`, for a caller that wants to score the evidence in other ways.
Findings investigateKeepingEvidence(const Request& request, const Toolchain& toolchain,
                                    const std::stop_token& stop = {}, const SnapshotObserver& observer = {});

} // namespace culprit
