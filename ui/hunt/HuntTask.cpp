#include "ui/hunt/HuntTask.h"

namespace culprit {

HuntTask::HuntTask() {
    connect(&m_jobs, &JobQueue::ended, this, [this] {
        m_state = State::Idle;
        emit changed();
    });
}

void HuntTask::start(const HuntRequest& request, const ToolchainSpec& toolchain) {
    if (isBusy())
        return;
    m_state = State::SettingUp;
    m_hasBegun = false;
    m_setUpProgress = {};
    m_error.clear();
    m_jobs.run(std::bind_front(&HuntTask::work, this, request, toolchain), [this](const QString& message) {
        m_error = message;
        emit changed();
    });
    emit changed();
}

void HuntTask::stop() {
    if (!isBusy())
        return;
    m_jobs.stop();
    m_state = State::Stopping;
    emit changed();
}

JobQueue::Reply HuntTask::work(const HuntRequest& request, const ToolchainSpec& spec,
                               const std::stop_token& stop) {
    const auto showProgress = [this](const BuildProgress& progress) {
        m_jobs.post([this, progress] {
            m_setUpProgress = progress;
            emit changed();
        });
    };
    const auto publish = [this](const std::shared_ptr<const HuntSnapshot>& snapshot) {
        m_jobs.post([this, snapshot] { adopt(snapshot); });
    };
    const Toolchain toolchain = Toolchain::prepare(showProgress, stop, spec);
    publish(std::make_shared<const HuntSnapshot>(hunt(request, toolchain, stop, publish)));
    return nullptr;
}

void HuntTask::adopt(const std::shared_ptr<const HuntSnapshot>& snapshot) {
    m_snapshot = snapshot;
    if (m_state == State::SettingUp)
        m_state = State::Hunting;
    if (!std::exchange(m_hasBegun, true))
        emit began();
    emit changed();
}

} // namespace culprit
