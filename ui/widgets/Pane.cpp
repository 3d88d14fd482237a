#include "ui/widgets/Pane.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace culprit {
namespace {

class SearchField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || text().isEmpty())
            return QLineEdit::event(event);
        // Accepting the override keeps the key from the window, where it stops a search.
        event->accept();
        if (event->type() == QEvent::KeyPress)
            clear();
        return true;
    }
};

} // namespace

Pane::Pane(const QString& title) : m_header(new QHBoxLayout) {
    setWindowTitle(title);
    m_header->setSpacing(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(m_header);
}

void Pane::setBody(QWidget* body) {
    body->setAccessibleName(windowTitle());
    setFocusProxy(body);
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

QLabel* plainLabel(const QString& objectName, Qt::Alignment alignment) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QToolButton* commandButton(QAction* action, const QString& text) {
    const QString name = action->iconText();
    action->setIconText(text);
    action->setToolTip(QString("%1 (%2)").arg(name, action->shortcut().toString(QKeySequence::NativeText)));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    return button;
}

QLineEdit* searchField(const QString& objectName, const QString& hint) {
    auto* field = new SearchField;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    return field;
}

} // namespace culprit
