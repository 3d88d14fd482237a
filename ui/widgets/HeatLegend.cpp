#include "ui/widgets/HeatLegend.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/SourceView.h"

#include <QPainter>

namespace culprit {
namespace {

constexpr int swatchWidth = 12;
constexpr int gap = 6;

QString lowEnd() {
    return HeatLegend::tr("✗ failing ✓ passing runs   Score 0");
}

} // namespace

HeatLegend::HeatLegend() {
    setAccessibleName(tr("Heat legend"));
    setToolTip(tr("The stronger the colour, the more suspect the line. A line without colour is not ranked.\n"
                  "The margin has its score, and how many failing (✗) and passing (✓) runs executed it."));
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

QSize HeatLegend::minimumSizeHint() const {
    return sizeHint() - QSize(fontMetrics().horizontalAdvance(lowEnd()), 0);
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    // From the right, so that a narrow pane keeps the scale.
    const QRect whole(width() - sizeHint().width(), 0, sizeHint().width(), height());
    QPainter painter(this);
    painter.setPen(colours::mutedInk(palette()));
    if (whole.left() >= 0)
        painter.drawText(whole, Qt::AlignLeft | Qt::AlignVCenter, lowEnd());
    painter.drawText(whole, Qt::AlignRight | Qt::AlignVCenter, scoreText(m_topScore));
    const int swatchHeight = fontMetrics().ascent();
    QRect swatch(whole.left() + fontMetrics().horizontalAdvance(lowEnd()) + gap,
                 (height() - swatchHeight) / 2, swatchWidth, swatchHeight);
    for (int level = 0; level < SourceView::heatLevels; ++level, swatch.translate(swatchWidth, 0))
        painter.fillRect(swatch, SourceView::heatColour(palette(), level));
}

} // namespace culprit
