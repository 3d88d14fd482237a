#pragma once

#include <QWidget>

namespace culprit {

/// The source view's colours, between the scores at their two ends.
class HeatLegend : public QWidget {
    Q_OBJECT

public:
    HeatLegend();

    void setTopScore(double score);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_topScore = 1;
};

} // namespace culprit
