#pragma once

#include "core/search/SequenceProgress.h"
#include "ui/widgets/Pane.h"

class QChart;
class QLineSeries;
class QValueAxis;

namespace culprit {

class Session;

/// The genetic search's best and mean fitness over time.
class FitnessPane : public Pane {
    Q_OBJECT

public:
    explicit FitnessPane(const Session& session);

protected:
    void changeEvent(QEvent* event) override;

private:
    void plot(const std::vector<FitnessPoint>& history);
    void applyPalette();

    QChart* m_chart;
    QLineSeries* m_best;
    QLineSeries* m_mean;
    QValueAxis* m_time;
    QValueAxis* m_fitness;
    QLabel* m_latest;
};

} // namespace culprit
