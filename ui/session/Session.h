#pragma once

#include "core/autosave/InvestigateAndSave.h"
#include "core/toolchain/Toolchain.h"
#include "ui/work/JobQueue.h"

#include <QObject>

namespace culprit {

/// One investigation as the window shows it: running, reopened or recorded. The work is done on a background
/// thread; all that is read from here belongs to the latest request.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Opening, SettingUp, Searching, Stopping, Finished, BadInput, Broken };

    // Each of these first stops the current investigation, which stays in its store, as `clear` does.
    void start(const Request& request, const ToolchainSpec& toolchain = {});
    /// Without an id, the store's latest. It needs no toolchain and runs nothing.
    void open(const QString& storePath, std::optional<qint64> id = {});
    /// Shows an investigation that is in no store, such as a recording.
    void show(SavedInvestigation investigation);
    void clear();

    /// Ends the search and keeps what it found, so that `resume` can go on from there.
    void stop();
    /// Gives a reopened investigation a toolchain and calls `then`, or else emits `refused` or `needsTrust`.
    void ready(const ToolchainSpec& spec, bool trusted, const std::function<void()>& then);
    /// Finishes a search that was stopped or interrupted, or extends a finished one, on the toolchain that it
    /// was made with or else the one given. With 0 evaluations it only readies `toolchain` and the snapshot's
    /// failing variants. If it cannot, the results stay and `refused` or `needsTrust` is emitted.
    void resume(const Extension& extension = {}, const std::optional<ToolchainSpec>& spec = {});
    /// Replaces what was said of the same subject, and saves it.
    void annotate(const Annotation& annotation);

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool canStop() const { return m_state == State::SettingUp || m_state == State::Searching; }
    [[nodiscard]] bool isBusy() const {
        return canStop() || m_state == State::Stopping || m_state == State::Opening;
    }
    [[nodiscard]] bool canResume() const;
    [[nodiscard]] const Snapshot& snapshot() const { return m_investigation.snapshot; }
    [[nodiscard]] const Request& request() const { return m_investigation.request; }
    [[nodiscard]] const std::vector<Annotation>& annotations() const { return m_investigation.annotations; }
    /// Whole once the session is no longer busy.
    [[nodiscard]] const SavedInvestigation& investigation() const { return m_investigation; }
    /// Empty for one that was given to `show`.
    [[nodiscard]] const QString& storePath() const { return m_storePath; }
    /// For the state SettingUp.
    [[nodiscard]] const BuildProgress& setUpProgress() const { return m_setUpProgress; }
    /// For the states BadInput and Broken.
    [[nodiscard]] const Message& error() const { return m_error; }
    /// Set only while the investigation may be run: not for one that was merely opened or shown.
    [[nodiscard]] const std::optional<Toolchain>& toolchain() const { return m_toolchain; }

    /// One of the snapshot's files as it was ranked. If only excerpts of it were saved, the other lines are
    /// blank; empty if nothing was.
    [[nodiscard]] QString sourceText(const QString& path) const;
    /// Where that file is on disk today. Empty if this computer lacks the investigation's toolchain.
    [[nodiscard]] QString sourceFile(const QString& path) const;

signals:
    void changed();
    void annotationsChanged();
    /// Something could not be done or saved, and the results are as they were.
    void refused(const culprit::Message& reason);
    /// `ready` or `resume` would use what the message lists. Ask the user, and call it again with `trusted`.
    void needsTrust(const culprit::Message& message);

private:
    // These are called by the running job.
    /// Every time, because the cache may have been cleared since the last search.
    Toolchain setUp(const ToolchainSpec& spec, const std::stop_token& stop);
    Toolchain searchWith(const Toolchain& toolchain);
    SnapshotObserver observer();
    JobQueue::Reply conclusion(SavedInvestigation result);

    /// Launches work on a new investigation, which fails if the work throws.
    void launch(State state, const JobQueue::Function& job);
    /// Launches work on the present investigation, which is as it was if the work throws.
    void attempt(State state, const JobQueue::Function& job);
    void fail(State state, const Message& message);
    void adopt(SavedInvestigation investigation);
    void enter(State state);

    State m_state = State::Idle;
    SavedInvestigation m_investigation;
    QString m_storePath;
    BuildProgress m_setUpProgress;
    Message m_error;
    std::optional<Toolchain> m_toolchain;
    bool m_isStopping = false;
    JobQueue m_annotating;
    JobQueue m_jobs;
};

} // namespace culprit
