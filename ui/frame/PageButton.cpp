#include "ui/frame/PageButton.h"

#include "ui/widgets/Colours.h"

#include <QPainter>
#include <QPainterPath>

namespace culprit {
namespace {

constexpr int signSize = 20;
constexpr int padding = 8;

/// Outlines within a square of `signSize`. They are drawn, so they suit every palette and scale.
QPainterPath signOf(Page page) {
    QPainterPath path;
    const auto line = [&path](const QPolygonF& points) { path.addPolygon(points); };
    switch (page) {
    case Page::Start:
        line({{1, 10}, {10, 2}, {19, 10}});
        line({{4, 8}, {4, 18}, {8, 18}, {8, 12}, {12, 12}, {12, 18}, {16, 18}, {16, 8}});
        break;
    case Page::Investigation:
        path.addEllipse(2, 2, 12, 12);
        line({{12.5, 12.5}, {18, 18}});
        break;
    case Page::Queue:
        for (const qreal y : {4, 10, 16}) {
            line({{2, y}, {3, y}});
            line({{7, y}, {18, y}});
        }
        break;
    case Page::Compare:
        path.addRoundedRect(1.5, 3, 7, 14, 1, 1);
        path.addRoundedRect(11.5, 3, 7, 14, 1, 1);
        break;
    case Page::Teach:
        line({{19, 13}, {19, 7}, {10, 3}, {1, 7}, {10, 11}, {19, 7}});
        line({{5, 9}, {5, 15}, {10, 17}, {15, 15}, {15, 9}});
        break;
    case Page::Hunt:
        path.addEllipse(3.5, 3.5, 13, 13);
        line({{10, 1}, {10, 7}});
        line({{10, 13}, {10, 19}});
        line({{1, 10}, {7, 10}});
        line({{13, 10}, {19, 10}});
        break;
    case Page::Toolchains:
        line({{2, 5.5},
              {10, 1.5},
              {18, 5.5},
              {18, 14.5},
              {10, 18.5},
              {2, 14.5},
              {2, 5.5},
              {10, 9.5},
              {18, 5.5}});
        line({{10, 9.5}, {10, 18.5}});
        break;
    }
    return path;
}

} // namespace

PageButton::PageButton(Page page, QAction* action) : m_page(page) {
    setObjectName(action->objectName());
    setDefaultAction(action);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void PageButton::setBusy(bool busy) {
    if (std::exchange(m_isBusy, busy) != busy)
        update();
}

QSize PageButton::sizeHint() const {
    const QFontMetrics metrics(captionFont());
    return {std::max(metrics.horizontalAdvance(text()), 2 * signSize) + padding + 2,
            signSize + metrics.height() + 2 * padding + 2};
}

void PageButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::WindowText);
    painter.setPen(hasFocus() ? QPen(ink, 1, Qt::DotLine) : Qt::NoPen);
    if (isChecked() || underMouse())
        painter.setBrush(isChecked() ? colours::cool(palette()) : colours::rule(palette()));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    painter.setPen(ink);
    painter.setFont(captionFont());
    painter.drawText(rect().adjusted(0, 0, 0, 2 - padding), Qt::AlignHCenter | Qt::AlignBottom, text());
    painter.translate((width() - signSize) / 2.0, padding);
    painter.strokePath(signOf(m_page),
                       QPen(isChecked() ? colours::coolInk(palette()) : colours::mutedInk(palette()), 1.6,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_isBusy) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::warmInk(palette()));
        painter.drawEllipse(QPointF(signSize + 6, 2), 3.5, 3.5);
    }
}

QFont PageButton::captionFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    return small;
}

} // namespace culprit
