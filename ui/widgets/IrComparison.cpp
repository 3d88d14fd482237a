#include "ui/widgets/IrComparison.h"

#include "ui/widgets/IrView.h"
#include "ui/widgets/PageParts.h"

#include <QGridLayout>
#include <QLabel>

namespace culprit {
namespace {

void follow(IrView* leader, IrView* follower) {
    QObject::connect(leader, &IrView::SCN_UPDATEUI, follower, [leader, follower](int updated) {
        if (leader->length() == 0 || follower->length() == 0)
            return;
        if ((updated & IrView::SC_UPDATE_V_SCROLL) != 0)
            follower->setFirstVisibleLine(leader->firstVisibleLine());
        if ((updated & IrView::SC_UPDATE_H_SCROLL) != 0)
            follower->SendScintilla(IrView::SCI_SETXOFFSET, leader->SendScintilla(IrView::SCI_GETXOFFSET));
    });
}

} // namespace

IrComparison::IrComparison()
    : m_before(new IrView("irBefore", IrView::Side::Before)), m_after(new IrView("irAfter")),
      m_position(plainLabel("changeCount", Qt::AlignRight)) {
    m_before->setAccessibleName(tr("IR before the pass"));
    m_after->setAccessibleName(tr("IR after the pass"));
    setFocusProxy(m_before);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(new QLabel(tr("Before")), 0, 0);
    grid->addLayout(hbox({new QLabel(tr("After")), {m_position, 1}}), 0, 1);
    grid->addWidget(m_before, 1, 0);
    grid->addWidget(m_after, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    follow(m_before, m_after);
    follow(m_after, m_before);
}

void IrComparison::compare(const QString& before, const QString& after, const QString& diff) {
    m_before->setIr(before);
    m_after->setIr(after);
    m_changes = changesIn(diff);
    for (const auto& [firstRemoved, removed, firstAdded, added] : m_changes) {
        m_before->markLines(firstRemoved, removed);
        m_after->markLines(firstAdded, added);
        m_before->padBefore(firstRemoved + removed, added - removed);
        m_after->padBefore(firstAdded + added, removed - added);
        for (int offset = 0; removed == added && offset < added; ++offset) {
            m_before->markDifference(firstRemoved + offset, m_after->text(firstAdded + offset));
            m_after->markDifference(firstAdded + offset, m_before->text(firstRemoved + offset));
        }
    }
    m_current = 0;
    stepThroughChanges(0);
}

void IrComparison::showOnly(const QString& before, const QString& reason) {
    m_after->setPlaceholder(reason);
    compare(before, {}, {});
}

void IrComparison::stepThroughChanges(int step) {
    constexpr long context = 3;
    const auto count = static_cast<int>(m_changes.size());
    m_position->clear();
    if (count == 0)
        return;
    m_current = (m_current + step + count) % count;
    m_position->setText(tr("Change %1 of %2").arg(m_current + 1).arg(count));
    const Change& change = m_changes[m_current];
    m_before->setCursorPosition(change.firstRemoved, 0);
    m_after->setCursorPosition(change.firstAdded, 0);
    const long row = std::min(m_before->SendScintilla(IrView::SCI_VISIBLEFROMDOCLINE, change.firstRemoved),
                              m_after->SendScintilla(IrView::SCI_VISIBLEFROMDOCLINE, change.firstAdded));
    for (IrView* side : {m_before, m_after})
        side->setFirstVisibleLine(static_cast<int>(std::max(0L, row - context)));
}

IrView* IrComparison::focusedSide() const {
    return m_after->hasFocus() ? m_after : m_before;
}

} // namespace culprit
