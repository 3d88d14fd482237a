#pragma once

#include "ui/work/ProgressTask.h"

#include <QWidget>

namespace culprit {

/// The step and the time left; empty while it is idle.
QString activityOf(const ProgressTask& task);

/// A task's progress, and a button that stops it. It is hidden while the task is idle.
class ProgressRow : public QWidget {
    Q_OBJECT

public:
    explicit ProgressRow(ProgressTask& task);
};

} // namespace culprit
