#include "ui/teaching/Spotlight.h"

#include "ui/widgets/Colours.h"

#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QPainter>
#include <QStackedWidget>

namespace culprit {
namespace {

void bringForward(QWidget* target) {
    for (QWidget* widget = target; widget; widget = widget->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(widget)) {
            dock->show();
            dock->raise();
        } else if (auto* stack = qobject_cast<QStackedWidget*>(widget->parentWidget())) {
            stack->setCurrentWidget(widget);
        }
    }
}

} // namespace

Spotlight::Spotlight(QWidget* window, QWidget* card) : QWidget(window), m_card(card) {
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    window->installEventFilter(this);
}

void Spotlight::pointAt(QWidget* target) {
    m_target = target;
    bringForward(target);
    for (QWidget* widget = target; widget; widget = widget->parentWidget())
        widget->installEventFilter(this);
    show();
    raise();
    m_card->raise();
    arrange();
}

bool Spotlight::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (isVisible() &&
        (type == QEvent::Resize || type == QEvent::Move || type == QEvent::Show || type == QEvent::Hide))
        QMetaObject::invokeMethod(this, &Spotlight::arrange, Qt::QueuedConnection);
    return false;
}

void Spotlight::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = targetArea();
    if (area.isEmpty())
        return;
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - area);
    painter.fillRect(rect(), QColor(0, 0, 0, 70));
    painter.fillRect(area.adjusted(-3, -3, 3, 3), colours::coolInk(palette()));
}

QRect Spotlight::targetArea() const {
    if (!m_target || !m_target->isVisible() || m_target->window() != window())
        return {};
    return QRect(m_target->mapTo(window(), QPoint()), m_target->size()).adjusted(-2, -2, 2, 2);
}

void Spotlight::arrange() {
    constexpr int gap = 12;
    setGeometry(parentWidget()->rect());
    const int width = std::max(m_card->minimumSizeHint().width(), 32 * m_card->fontMetrics().height());
    QRect card(0, 0, width, m_card->heightForWidth(width));
    card.moveCenter(rect().center());
    if (const QRect area = targetArea(); !area.isEmpty()) {
        const auto inside = [&](QPoint corner) {
            return QRect(QPoint(qBound(gap, corner.x(), rect().width() - card.width() - gap),
                                qBound(gap, corner.y(), rect().height() - card.height() - gap)),
                         card.size());
        };
        const auto covered = [&](const QRect& place) {
            return (place & area).width() * (place & area).height();
        };
        card = std::ranges::min({inside({area.right() + gap, area.top()}),
                                 inside({area.left() - gap - card.width(), area.top()}),
                                 inside({area.left(), area.bottom() + gap}),
                                 inside({area.left(), area.top() - gap - card.height()})},
                                {}, covered);
    }
    m_card->setGeometry(card);
    update();
}

} // namespace culprit
