#include "ui/hunt/HuntTask.h"

#include "core/support/Error.h"

namespace culprit {

void HuntTask::start(const HuntRequest& request, const ToolchainSpec& toolchain) {
    if (isBusy())
        return;
    m_state = State::SettingUp;
    m_hasBegun = false;
    m_setUpProgress = {};
    m_error.clear();
    m_thread = std::jthread([=, this](const std::stop_token& stop) { work(request, toolchain, stop); });
    emit changed();
}

void HuntTask::stop() {
    if (!m_thread.request_stop())
        return;
    m_state = State::Stopping;
    emit changed();
}

void HuntTask::work(const HuntRequest& request, const ToolchainSpec& spec, const std::stop_token& stop) {
    const auto showProgress = [this](const BuildProgress& progress) {
        post([this, progress] { m_setUpProgress = progress; });
    };
    const auto publish = [this](const std::shared_ptr<const HuntSnapshot>& snapshot) {
        post([this, snapshot] { adopt(snapshot); });
    };
    QString failure;
    try {
        const Toolchain toolchain = Toolchain::prepare(showProgress, stop, spec);
        publish(std::make_shared<const HuntSnapshot>(hunt(request, toolchain, stop, publish)));
    } catch (const std::exception& error) {
        if (!dynamic_cast<const Stopped*>(&error))
            failure = QString::fromUtf8(error.what());
    }
    post([this, failure] {
        m_thread.join();
        m_error = failure;
        m_state = State::Idle;
    });
}

void HuntTask::adopt(const std::shared_ptr<const HuntSnapshot>& snapshot) {
    m_snapshot = snapshot;
    if (m_state == State::SettingUp)
        m_state = State::Hunting;
    if (!std::exchange(m_hasBegun, true))
        emit began();
}

void HuntTask::post(const std::function<void()>& change) {
    QMetaObject::invokeMethod(this, [this, change] {
        change();
        emit changed();
    });
}

} // namespace culprit
