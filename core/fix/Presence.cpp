#include "core/fix/Presence.h"

#include "core/investigation/Investigation.h"
#include "core/support/Error.h"

namespace culprit {

std::vector<Presence> findPresence(Request request, const BuildObserver& observer,
                                   const std::stop_token& stop) {
    request.evaluations = 0;
    request.jobs = 1;
    std::vector<Presence> found;
    for (const ToolchainSpec& spec : ToolchainSpec::all()) {
        Presence& presence = found.emplace_back(spec.name);
        try {
            const Snapshot result = investigate(request, Toolchain::prepare(observer, stop, spec), stop);
            if (result.stopped)
                throw Stopped();
            presence.failure = result.failure;
            presence.dismissal = {result.status, result.message};
        } catch (const Error& error) {
            presence.obstacle = error.message();
        }
    }
    if (std::ranges::none_of(found, &Message::isEmpty, &Presence::obstacle))
        throw InputError(found.front().obstacle);
    return found;
}

} // namespace culprit
