#include "ui/panes/Pane.h"

#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFocusEvent>

namespace culprit {

Pane::Pane(const QString& title) : m_header(hbox({}, {.spacing = 6})) {
    setWindowTitle(title);
    setLayout(vbox({m_header}, {noMargins, 2}));
}

void Pane::setBody(QWidget* body) {
    body->setAccessibleName(windowTitle());
    m_body = body;
    static_cast<QBoxLayout*>(layout())->insertWidget(1, body, 1);
}

void Pane::addToHeader(QWidget* widget, int stretch) {
    m_header->addWidget(widget, stretch);
}

void Pane::addFooter(QWidget* widget) {
    layout()->addWidget(widget);
}

QAction* Pane::addCommand(const QString& objectName, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& perform) {
    QAction* action = addAction(text, keys);
    action->setObjectName(objectName);
    // From a menu, a command can reach a pane that is hidden.
    connect(action, &QAction::triggered, this, [this, perform] {
        catchUp();
        perform();
    });
    return action;
}

void Pane::invalidate() {
    m_stale = true;
    // A dock behind another counts as visible, but lies outside the window.
    if (!visibleRegion().isEmpty())
        catchUp();
}

void Pane::reveal() {
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->show();
        dock->raise();
    }
    catchUp();
}

// A focus proxy would make Tab skip the controls above the body.
void Pane::focusInEvent(QFocusEvent* event) {
    m_body->setFocus(event->reason());
}

void Pane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_stale)
        invalidate();
}

void Pane::paintEvent(QPaintEvent* /*event*/) {
    if (m_stale)
        QMetaObject::invokeMethod(this, &Pane::catchUp, Qt::QueuedConnection);
}

void Pane::catchUp() {
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace culprit
