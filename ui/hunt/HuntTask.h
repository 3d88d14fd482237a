#pragma once

#include "core/hunt/Hunt.h"
#include "core/toolchain/Toolchain.h"
#include "ui/work/JobQueue.h"

namespace culprit {

/// One hunt at a time, on a background thread. Destroying it stops the hunt, which can be resumed later.
class HuntTask : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, SettingUp, Hunting, Stopping };

    HuntTask();

    /// Does nothing while busy. The last snapshot stays until the hunt has a new one.
    void start(const HuntRequest& request, const ToolchainSpec& toolchain);
    void stop();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isBusy() const { return m_state != State::Idle; }
    /// Null until a hunt has begun.
    [[nodiscard]] const HuntSnapshot* snapshot() const { return m_snapshot.get(); }
    /// For the state SettingUp. It has no step unless LLVM is being built.
    [[nodiscard]] const BuildProgress& setUpProgress() const { return m_setUpProgress; }
    /// Why the latest hunt could not start or go on.
    [[nodiscard]] const QString& error() const { return m_error; }

signals:
    void changed();
    /// The first snapshot since `start` has come.
    void began();

private:
    JobQueue::Reply work(const HuntRequest& request, const ToolchainSpec& spec, const std::stop_token& stop);
    void adopt(const std::shared_ptr<const HuntSnapshot>& snapshot);

    State m_state = State::Idle;
    bool m_hasBegun = false;
    std::shared_ptr<const HuntSnapshot> m_snapshot;
    BuildProgress m_setUpProgress;
    QString m_error;
    JobQueue m_jobs;
};

} // namespace culprit
