#pragma once

#include "core/investigation/Investigation.h"
#include "core/model/SavedInvestigation.h"
#include "core/toolchain/ToolchainSpec.h"

// Investigations that are saved as they happen. The result matters more than its record, so a store that
// cannot be used only adds a note. All throw as `investigate` does.
namespace culprit {

/// From the first snapshot on, each has the entry's id. An input that does not fail leaves no entry.
SavedInvestigation investigateAndSave(const QString& storePath, const Request& request,
                                      const Toolchain& toolchain, const std::stop_token& stop = {},
                                      const SnapshotObserver& observer = {});

/// How far to go on. With neither limit, a search that was cut short is finished, and a finished one makes as
/// many runs again.
struct Extension {
    std::optional<double> budgetSeconds;
    std::optional<int> evaluations;
    std::optional<int> jobs;
    /// The user has agreed to what an Untrusted error listed. The default store is the user's own, so what
    /// comes from there needs no agreement.
    bool trusted = false;
};

/// Whether a saved investigation's input still fails could not be told.
class NowUndecided : public NoLongerFails {
public:
    using NoLongerFails::NoLongerFails;
};

/// Throws InputError with the reason if there is no search to go on with.
void requireContinuable(const SavedInvestigation& investigation);

/// Goes on from the saved runs, without making them again. If they do not fit the toolchain, it is a new
/// investigation of the same input, and the old one is kept. Also throws Untrusted, Contested and
/// NoLongerFails; and Stopped before the search is under way again. The entry is then as it was.
SavedInvestigation continueAndSave(const QString& storePath, const SavedInvestigation& earlier,
                                   const Extension& extension, const Toolchain& toolchain,
                                   const std::stop_token& stop = {}, const SnapshotObserver& observer = {});

/// The request with its input replaced by the saved one, which is written into `folder`. That is the IR that
/// was investigated, if it got so far. See `requireHarmless`.
Request withStoredInput(const SavedInvestigation& investigation, Request request, const QString& folder);

/// The toolchain that it was made with. Throws InputError if this computer has none of that name.
ToolchainSpec toolchainOf(const Snapshot& snapshot);

/// For the result of a plain `investigate`: reads the input and the ranked files, ready for the store.
SavedInvestigation gather(const Request& request, const Snapshot& snapshot, const Toolchain& toolchain);

} // namespace culprit
