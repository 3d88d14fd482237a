#pragma once

#include "core/store/Store.h"
#include "core/toolchain/Toolchain.h"

#include <QJsonObject>

namespace culprit {

struct QueuedFile {
    enum class State { Waiting, Running, Investigated, NotReproduced, ProgramAtFault, Undecided, Unusable };

    /// Relative to the folder.
    QString name;
    State state = State::Waiting;
    /// For the states after Investigated.
    Message reason;
    /// For Investigated.
    Store::Entry entry;
    /// Its result is from an earlier run of the queue.
    bool reused = false;

    [[nodiscard]] bool isDone() const { return state != State::Waiting && state != State::Running; }
};

/// As the JSON spells them.
inline const QStringList queueStateNames{"waiting",          "running",   "investigated", "not-reproduced",
                                         "program-at-fault", "undecided", "unusable"};

/// Reports that seem to show one bug.
struct DuplicateGroup {
    std::vector<QueuedFile> files;
    /// The oldest investigation of that bug, if it is older than these and of another input.
    std::optional<Store::Entry> older;
};

/// A folder of reports at one moment.
struct Triage {
    QString folder;
    /// By name.
    std::vector<QueuedFile> files;
    /// The investigated files, the largest group first.
    std::vector<DuplicateGroup> groups;
    /// Its step is the name of the running file.
    BuildProgress progress;

    [[nodiscard]] qsizetype count(QueuedFile::State state) const;
    /// Of the investigated files, those that do not show LLVM to be wrong.
    [[nodiscard]] qsizetype unconfirmedCount() const;
};

/// The files under a folder, all waiting. Throws InputError if there are none.
Triage listReports(const QString& folder);

/// Investigates and saves each report with `settings`, but for those that the store has already. A stopped
/// queue returns with files still waiting, and the next call goes on from there. `observer` is called on this
/// thread before each file. Throws InputError if the store cannot be used.
Triage workThrough(Triage triage, const QString& storePath, const Request& settings,
                   const Toolchain& toolchain, const std::stop_token& stop = {},
                   const std::function<void(const Triage&)>& observer = {});

/// The form that `culprit triage --json` prints.
QJsonObject toJson(const Triage& triage);

} // namespace culprit
