#include "ui/widgets/MessageBar.h"

#include "ui/widgets/Colours.h"
#include "ui/widgets/PageParts.h"

#include <QAccessible>
#include <QPainter>
#include <QToolButton>

namespace culprit {

MessageBar::MessageBar(const QString& objectName) : m_text(paragraph(objectName)), m_act(new QToolButton) {
    m_act->setObjectName(objectName + "Action");
    m_act->hide();
    QToolButton* dismiss = flatButton(tr("Dismiss"), this, [this] { hide(); });
    setLayout(hbox({{m_text, 1}, m_act, dismiss}, {QMargins(12, 5, 8, 5)}));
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
