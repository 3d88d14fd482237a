#pragma once

#include "core/investigation/PipelineTrace.h"

#include <QDialog>

#include <thread>

class QCheckBox;
class QListWidget;

namespace culprit {

class TextView;

/// Every pass invocation of an investigation, with what it did to the IR.
class PipelineDialog : public QDialog {
    Q_OBJECT

public:
    PipelineDialog(const QJsonObject& investigation, const Toolchain& toolchain, QWidget* parent);

private:
    void showTrace(const PipelineTrace& trace);
    void showInvocation(int row);
    void hideIdlePasses();

    PipelineTrace m_trace;
    QListWidget* m_list;
    QCheckBox* m_showsIdle;
    TextView* m_change;
    TextView* m_log;
    std::jthread m_tracer;
};

} // namespace culprit
