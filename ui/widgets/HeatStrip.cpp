#include "ui/widgets/HeatStrip.h"

#include "ui/widgets/Colours.h"
#include "ui/widgets/SourceView.h"

#include <QMouseEvent>
#include <QPainter>

namespace culprit {
namespace {

constexpr int markHeight = 3;

} // namespace

HeatStrip::HeatStrip(const SourceView& view) : m_view(view) {
    setObjectName("heatStrip");
    setAccessibleName(tr("Overview of the file"));
    setToolTip(tr("The whole file. The longer a mark, the more suspect the line. Click to go there."));
    setFixedWidth(fontMetrics().height() + 2);
    setCursor(Qt::PointingHandCursor);
    connect(&view, &SourceView::heatChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &SourceView::SCN_UPDATEUI, this, qOverload<>(&QWidget::update));
}

int HeatStrip::lineAt(double y) const {
    return std::clamp(static_cast<int>(y / (height() - markHeight) * m_view.lines()) + 1, 1, m_view.lines());
}

int HeatStrip::topOf(int line) const {
    return static_cast<int>((line - 1.0) / m_view.lines() * (height() - markHeight));
}

void HeatStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_view.length() == 0)
        return;
    std::map<int, int> hottest;
    for (const auto& [line, heat] : m_view.heat()) {
        int& level = hottest[topOf(line)];
        level = std::max(level, heat.level);
    }
    for (const bool faint : {true, false})
        for (const auto& [top, level] : hottest)
            if ((level == 0) == faint)
                painter.fillRect(0, top, width() * (level + 1) / SourceView::heatLevels, markHeight,
                                 faint ? colours::warm(palette(), 1) : colours::warmInk(palette()));
    const int first = m_view.firstVisibleLine() + 1;
    const auto shown = static_cast<int>(m_view.SendScintilla(SourceView::SCI_LINESONSCREEN));
    painter.setPen(colours::mutedInk(palette()));
    painter.drawRect(0, topOf(first) - 1, width() - 1, topOf(shown + 1) + markHeight + 1);
}

void HeatStrip::mousePressEvent(QMouseEvent* event) {
    const double y = event->position().y();
    const auto isNear = [first = lineAt(y - 2 * markHeight), last = lineAt(y + markHeight)](int line) {
        return line >= first && line <= last;
    };
    const auto hot = std::ranges::find_if(m_view.hotLines(), isNear);
    emit lineClicked(hot == m_view.hotLines().end() ? lineAt(y) : *hot);
}

void HeatStrip::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace culprit
