#include "ui/widgets/ProgressRow.h"

#include "ui/models/Wording.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace culprit {

QString activityOf(const ProgressTask& task) {
    const auto& [step, fraction, secondsLeft] = task.progress();
    if (!task.isBusy())
        return {};
    return step.translated() + (secondsLeft ? " · " + timeLeftText(secondsLeft) : QString());
}

ProgressRow::ProgressRow(ProgressTask& task, QWidget* parent) : QWidget(parent) {
    QLabel* step = plainLabel("buildStep");
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(step, 2);
    row->addWidget(bar, 1);
    row->addWidget(pushButton("stopTask", tr("Stop"), &task, [&task] { task.stop(); }));

    const auto refresh = [this, &task, step, bar] {
        step->setText(activityOf(task));
        bar->setValue(qRound(100 * task.progress().fraction));
        setVisible(task.isBusy());
    };
    connect(&task, &ProgressTask::changed, this, refresh);
    refresh();
}

} // namespace culprit
