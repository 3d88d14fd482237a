#pragma once

#include "core/inspect/PipelineTrace.h"
#include "core/model/SavedInvestigation.h"
#include "ui/work/JobQueue.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace culprit {

class IrComparison;
class TextView;

/// Every pass invocation of an investigation, with what it did to the IR.
class PipelineDialog : public QDialog {
    Q_OBJECT

public:
    PipelineDialog(const SavedInvestigation& investigation, const Toolchain& toolchain, QWidget* parent);

private:
    QLayout* commandRow();
    void showTrace(const PipelineTrace& trace);
    void showInvocation(int row);
    void hideIdlePasses();

    PipelineTrace m_trace;
    QListWidget* m_list;
    QCheckBox* m_showsIdle;
    IrComparison* m_change;
    TextView* m_log;
    JobQueue m_tracer;
};

} // namespace culprit
