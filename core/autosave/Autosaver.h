#pragma once

#include "core/store/Store.h"

#include <QDeadlineTimer>

namespace culprit {

class Toolchain;

/// Keeps one entry of a store up to date while its investigation runs, and holds the claim on it until then.
class Autosaver {
public:
    /// Throws Contested. Any other fault of the store is kept for `finish` to tell.
    Autosaver(const QString& storePath, SavedInvestigation investigation, const Toolchain& toolchain);
    /// Unless finished, takes back an entry that it added and that shows no failure.
    ~Autosaver();
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;

    [[nodiscard]] std::optional<qint64> id() const { return m_id; }

    /// Saves the snapshot if it has reached a new stage, or the last save was long enough ago.
    void observe(const Snapshot& snapshot);
    /// Saves a result that has a failure, or else sets its `storeFault`.
    SavedInvestigation finish(Snapshot result);

private:
    void save(const Snapshot& snapshot);

    const Toolchain& m_toolchain;
    SavedInvestigation m_investigation;
    std::optional<Store> m_store;
    std::optional<qint64> m_id;
    bool m_isProvisional = false;
    bool m_hasClaim = false;
    bool m_hasSources = false;
    QDeadlineTimer m_due{0};
    Message m_fault;
};

/// The files that the log's runs are compared in, as they are now.
SourceFiles rankedSources(const RunLog& log, const Toolchain& toolchain);

} // namespace culprit
