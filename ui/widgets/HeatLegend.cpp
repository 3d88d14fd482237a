#include "ui/widgets/HeatLegend.h"

#include "ui/models/Wording.h"
#include "ui/widgets/SourceView.h"

#include <QPainter>

namespace culprit {
namespace {

constexpr int swatchWidth = 20;
constexpr int gap = 6;

QString lowEnd() {
    return HeatLegend::tr("Line score: 0");
}

} // namespace

HeatLegend::HeatLegend() {
    setAccessibleName(tr("Heat legend"));
    setToolTip(
        tr("The stronger the colour, the more suspect the line. A line without colour is not ranked."));
}

void HeatLegend::setTopScore(double score) {
    m_topScore = score;
    updateGeometry();
    update();
}

QSize HeatLegend::sizeHint() const {
    const int textWidth = fontMetrics().horizontalAdvance(lowEnd() + scoreText(m_topScore));
    return {textWidth + SourceView::heatLevels * swatchWidth + 2 * gap, fontMetrics().height()};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, lowEnd());
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, scoreText(m_topScore));
    const int swatchHeight = fontMetrics().ascent();
    QRect swatch(fontMetrics().horizontalAdvance(lowEnd()) + gap, (height() - swatchHeight) / 2, swatchWidth,
                 swatchHeight);
    for (int level = 0; level < SourceView::heatLevels; ++level, swatch.translate(swatchWidth, 0))
        painter.fillRect(swatch, SourceView::heatColour(palette(), level));
}

} // namespace culprit
