#pragma once

#include "core/model/SequenceProgress.h"
#include "ui/panes/Pane.h"

class QLabel;

namespace culprit {

class Chart;
class Session;

/// The genetic search's best and mean fitness over time.
class FitnessPane : public Pane {
    Q_OBJECT

public:
    explicit FitnessPane(const Session& session);

private:
    void plot(const std::vector<FitnessPoint>& history);

    Chart* m_chart;
    QLabel* m_latest;
};

} // namespace culprit
