#include "ui/widgets/MessageBar.h"

#include "ui/widgets/Colours.h"
#include "ui/widgets/PageParts.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace culprit {

MessageBar::MessageBar(const QString& objectName) : m_text(paragraph(objectName)), m_act(new QToolButton) {
    m_act->setObjectName(objectName + "Action");
    m_act->hide();
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 8, 5);
    row->addWidget(m_text, 1);
    row->addWidget(m_act);
    row->addWidget(dismiss);
    hide();
}

void MessageBar::offer(const QString& message, QAction* action) {
    constexpr qsizetype longest = 600;
    showText(m_text, message.size() > longest ? message.left(longest) + "…" : message);
    m_act->setDefaultAction(action);
    m_act->setVisible(action != nullptr);
    show();
    QAccessibleEvent alert(m_text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours::cool(palette()));
}

} // namespace culprit
