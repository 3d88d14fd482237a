#include "ui/widgets/ProgressRow.h"

#include "ui/models/Wording.h"
#include "ui/widgets/PageParts.h"

#include <QProgressBar>

namespace culprit {

QString activityOf(const ProgressTask& task) {
    const auto& [step, fraction, secondsLeft] = task.progress();
    if (!task.isBusy())
        return {};
    return step.translated() + (secondsLeft ? " · " + timeLeftText(secondsLeft) : QString());
}

ProgressRow::ProgressRow(ProgressTask& task) {
    QLabel* step = plainLabel("buildStep");
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    QPushButton* stop = pushButton("stopTask", tr("Stop"), &task, [&task] { task.stop(); });
    setLayout(hbox({{step, 2}, {bar, 1}, stop}, {noMargins}));

    const auto refresh = [this, &task, step, bar] {
        step->setText(activityOf(task));
        bar->setValue(qRound(100 * task.progress().fraction));
        // Shown before it has a parent, it would be a window.
        if (parentWidget() || !task.isBusy())
            setVisible(task.isBusy());
    };
    connect(&task, &ProgressTask::changed, this, refresh);
    refresh();
}

} // namespace culprit
