#pragma once

#include "core/investigation/Request.h"
#include "core/investigation/Snapshot.h"
#include "core/toolchain/Toolchain.h"

#include <QObject>

namespace culprit {

/// The window's current investigation. The work is done on a background thread; all that is read from
/// here belongs to the latest request.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, SettingUp, Searching, Stopping, Finished, BadInput, Broken };

    Session() = default;
    /// Waits for the background threads, after telling them to stop.
    ~Session() override;

    /// Abandons the current investigation, as `clear` does, and begins another.
    void start(const Request& request, const ToolchainSpec& toolchain = {});
    /// Ends the search and keeps what it found.
    void stop();
    void clear();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool canStop() const { return m_state == State::SettingUp || m_state == State::Searching; }
    [[nodiscard]] bool isBusy() const { return canStop() || m_state == State::Stopping; }
    [[nodiscard]] const Snapshot& snapshot() const { return *m_snapshot; }
    /// For the state SettingUp.
    [[nodiscard]] const BuildProgress& setUpProgress() const { return m_setUpProgress; }
    /// For the states BadInput and Broken.
    [[nodiscard]] const QString& error() const { return m_error; }
    /// There is one once the snapshot has a failure.
    [[nodiscard]] const Toolchain& toolchain() const { return *m_toolchain; }
    /// Where one of the snapshot's paths is on disk.
    [[nodiscard]] QString sourceFile(const QString& path) const { return m_toolchain->sourceFile(path); }

signals:
    void changed();

private:
    class Job;

    void enter(State state);

    State m_state = State::Idle;
    std::shared_ptr<const Snapshot> m_snapshot = std::make_shared<const Snapshot>();
    BuildProgress m_setUpProgress;
    QString m_error;
    std::optional<Toolchain> m_toolchain;
    /// Each job has its own, so it also tells the latest job from abandoned ones.
    std::stop_source m_stop;
};

} // namespace culprit
