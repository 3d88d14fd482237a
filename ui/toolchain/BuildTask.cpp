#include "ui/toolchain/BuildTask.h"

#include "core/support/Error.h"
#include "ui/text/EngineText.h"
#include "ui/widgets/Pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace culprit {

BuildTask::BuildTask() : m_step(plainLabel("buildStep", Qt::AlignVCenter)), m_bar(new QProgressBar) {
    auto* stop = new QPushButton(tr("Stop"));
    stop->setObjectName("stopTask");
    stop->setAutoDefault(false);
    m_bar->setAccessibleName(tr("Progress"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_step, 2);
    row->addWidget(m_bar, 1);
    row->addWidget(stop);
    connect(stop, &QPushButton::clicked, this, [this] { m_thread.request_stop(); });
    hide();
}

void BuildTask::start(const Work& work) {
    if (isBusy())
        return;
    showProgress({});
    show();
    m_thread = std::jthread([this, work](const std::stop_token& stop) {
        const auto observer = [this](const BuildProgress& progress) {
            QMetaObject::invokeMethod(this, [this, progress] { showProgress(progress); });
        };
        std::function<void()> conclude;
        try {
            conclude = work(observer, stop);
        } catch (const Stopped&) {
            conclude = [] {};
        } catch (const std::exception& error) {
            conclude = [this, message = QString(error.what())] { emit failed(translated(message)); };
        }
        QMetaObject::invokeMethod(this, [this, conclude] {
            m_thread.join();
            hide();
            emit busyChanged(false);
            emit activityChanged({});
            conclude();
        });
    });
    emit busyChanged(true);
}

void BuildTask::showProgress(const BuildProgress& progress) {
    m_bar->setValue(qRound(100 * progress.fraction));
    m_step->setText(
        progress.secondsLeft
            ? tr("%1: about %2 min left").arg(translated(progress.step)).arg(*progress.secondsLeft / 60 + 1)
            : translated(progress.step));
    emit activityChanged(m_step->text());
}

} // namespace culprit
