#pragma once

#include "core/model/Failure.h"
#include "core/model/Request.h"
#include "core/model/Status.h"
#include "core/toolchain/Toolchain.h"

namespace culprit {

/// Whether one toolchain has a bug.
struct Presence {
    QString toolchain;
    std::optional<Failure> failure;
    /// If it was tried there, and there is no failure.
    Dismissal dismissal;
    /// Why it could not be tried there, if so.
    Message obstacle;
};

/// Tries the request on each toolchain that was added. Throws Stopped, or InputError if none accepts it.
std::vector<Presence> findPresence(Request request, const BuildObserver& observer,
                                   const std::stop_token& stop);

} // namespace culprit
