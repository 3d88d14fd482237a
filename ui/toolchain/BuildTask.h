#pragma once

#include "core/toolchain/Toolchain.h"

#include <QWidget>

#include <thread>

class QLabel;
class QProgressBar;

namespace culprit {

/// Runs work that may build a toolchain on another thread, and shows its progress and a button that stops it.
/// It is hidden while idle.
class BuildTask : public QWidget {
    Q_OBJECT

public:
    /// Returns what to do with its result, which happens on the window's thread.
    using Work = std::function<std::function<void()>(const BuildObserver&, const std::stop_token&)>;

    BuildTask();

    /// Does nothing while busy.
    void start(const Work& work);
    [[nodiscard]] bool isBusy() const { return m_thread.joinable(); }

signals:
    void busyChanged(bool busy);
    /// The step and the time left; empty once it is idle.
    void activityChanged(const QString& activity);
    void failed(const QString& message);

private:
    void showProgress(const BuildProgress& progress);

    QLabel* m_step;
    QProgressBar* m_bar;
    std::jthread m_thread;
};

} // namespace culprit
