#include "ui/dialogs/PipelineDialog.h"

#include "core/toolchain/Toolchain.h"
#include "ui/widgets/TextView.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QListWidget>

namespace culprit {

PipelineDialog::PipelineDialog(const QJsonObject& investigation, const Toolchain& toolchain, QWidget* parent)
    : QDialog(parent), m_list(new QListWidget),
      m_showsIdle(new QCheckBox(tr("&Show passes that change nothing"))),
      m_change(new TextView("change", tr("Running the passes again…"))), m_log(new TextView("debugOutput")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pipeline"));
    resize(parent->size() * 0.9);
    m_list->setAccessibleName(tr("Passes in the order they ran"));
    m_change->setAccessibleName(tr("Change to the IR"));
    m_log->setAccessibleName(tr("The guilty pass's debug output"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0, 2, 1);
    grid->addWidget(m_showsIdle, 2, 0);
    grid->addWidget(m_change, 0, 1);
    grid->addWidget(m_log, 1, 1, 2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 1);
    connect(m_list, &QListWidget::currentRowChanged, this, &PipelineDialog::showInvocation);
    connect(m_showsIdle, &QCheckBox::toggled, this, &PipelineDialog::hideIdlePasses);

    m_tracer = std::jthread([this, investigation, toolchain](const std::stop_token& stop) {
        try {
            QMetaObject::invokeMethod(
                this, [this, trace = tracePipeline(investigation, toolchain, stop)] { showTrace(trace); });
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(
                this, [this, message = QString::fromUtf8(error.what())] { m_change->setSpans({{message}}); });
        }
    });
}

void PipelineDialog::showTrace(const PipelineTrace& trace) {
    m_trace = trace;
    m_change->setPlaceholderText({});
    m_log->setSpans(
        {{trace.debugOption + '\n', Span::Style::Strong}, {trace.debugOutput, Span::Style::Code}});
    for (const Invocation& invocation : trace.invocations) {
        const QString name = QString("%1  %2").arg(trace.skipped + m_list->count() + 1).arg(invocation.pass) +
                             (invocation.function.isEmpty() ? "" : " @" + invocation.function);
        auto* item = new QListWidgetItem(invocation.guilty ? tr("%1 (guilty)").arg(name) : name, m_list);
        QFont itemFont = font();
        itemFont.setBold(invocation.guilty);
        item->setFont(itemFont);
        if (invocation.guilty)
            m_list->setCurrentItem(item);
    }
    hideIdlePasses();
}

void PipelineDialog::showInvocation(int row) {
    if (row < 0)
        return;
    const Invocation& invocation = m_trace.invocations[row];
    if (!invocation.diff.isEmpty())
        m_change->setSpans(diffSpans(invocation.diff));
    else if (invocation.guilty)
        m_change->setSpans({{tr("The pass failed on this IR:") + '\n', Span::Style::Strong},
                            {m_trace.guiltyInput, Span::Style::Code}});
    else
        m_change->setSpans({{tr("The pass changed nothing."), Span::Style::Muted}});
}

void PipelineDialog::hideIdlePasses() {
    for (int row = 0; row < m_list->count(); ++row) {
        const Invocation& invocation = m_trace.invocations[row];
        m_list->setRowHidden(row,
                             !m_showsIdle->isChecked() && invocation.diff.isEmpty() && !invocation.guilty);
    }
    m_list->scrollToItem(m_list->currentItem());
}

} // namespace culprit
