#include "ui/dialogs/PipelineDialog.h"

#include "core/toolchain/Toolchain.h"
#include "ui/models/Wording.h"
#include "ui/widgets/FindBar.h"
#include "ui/widgets/IrComparison.h"
#include "ui/widgets/IrView.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/TextView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>

namespace culprit {

PipelineDialog::PipelineDialog(const SavedInvestigation& investigation, const Toolchain& toolchain,
                               QWidget* parent)
    : QDialog(parent), m_list(new QListWidget),
      m_showsIdle(new QCheckBox(tr("&Show passes that change nothing"))), m_change(new IrComparison),
      m_log(new TextView("debugOutput", tr("The guilty pass's debug output"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pipeline"));
    resize(parent->size() * 0.95);
    m_list->setAccessibleName(tr("Passes in the order they ran"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_change->showOnly({}, tr("Running the passes again…"));
    QSplitter* views = split(Qt::Horizontal, m_list, split(Qt::Vertical, m_change, m_log, 80), 18);
    setLayout(vbox({{views, 1}, commandRow()}));
    connect(m_list, &QListWidget::currentRowChanged, this, &PipelineDialog::showInvocation);
    connect(m_showsIdle, &QCheckBox::toggled, this, &PipelineDialog::hideIdlePasses);

    m_tracer.replace([snapshot = investigation.snapshot, toolchain](
                         const std::stop_token& stop) { return tracePipeline(snapshot, toolchain, stop); },
                     std::bind_front(&PipelineDialog::showTrace, this),
                     [this](const Message& error) { m_change->showOnly({}, error.translated()); });
}

QLayout* PipelineDialog::commandRow() {
    auto* findBar = new FindBar("findInPipeline");
    QBoxLayout* row = hbox({m_showsIdle, spring(1), {findBar, 3}});
    const auto add = [&](const QString& text, const QKeySequence& keys,
                         const std::function<void()>& perform) {
        row->addWidget(commandButton(addAction(text, keys, this, perform), text));
    };
    add(tr("Find"), QKeySequence::Find, [this, findBar] { findBar->open(m_change->focusedSide()); });
    add(tr("Previous change"), Qt::SHIFT | Qt::Key_F7, [this] { m_change->stepThroughChanges(-1); });
    add(tr("Next change"), Qt::Key_F7, [this] { m_change->stepThroughChanges(1); });
    return row;
}

void PipelineDialog::showTrace(const PipelineTrace& trace) {
    // The end of the log is nearest to the failure.
    constexpr qsizetype longestLog = 9000;
    m_trace = trace;
    m_change->showOnly({}, tr("Select a pass."));
    m_log->setSpans({{trace.debugOption + '\n', Span::Style::Strong},
                     {trace.debugOutput.size() > longestLog ? "…" : "", Span::Style::Muted},
                     {trace.debugOutput.right(longestLog), Span::Style::Code}});
    for (const Invocation& invocation : trace.invocations) {
        const QString name = QString("%1  %2").arg(trace.skipped + m_list->count() + 1).arg(invocation.pass) +
                             (invocation.function.isEmpty() ? "" : " @" + invocation.function);
        auto* item = new QListWidgetItem(invocation.guilty ? tr("%1 (guilty)").arg(name) : name, m_list);
        item->setToolTip(plainToolTip(item->text()));
        QFont itemFont = font();
        itemFont.setBold(invocation.guilty);
        itemFont.setItalic(!invocation.guilty && invocation.diff.isEmpty());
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
        m_change->compare(invocation.before, invocation.after, invocation.diff);
    else
        m_change->showOnly(invocation.before, invocation.guilty ? tr("The pass failed on the IR at the left.")
                                                                : tr("The pass changed nothing."));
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
