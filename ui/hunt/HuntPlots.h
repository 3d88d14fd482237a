#pragma once

#include "core/hunt/Hunt.h"

#include <QWidget>

class QLabel;

namespace culprit {

class Chart;

/// Coverage and distinct findings over time, side by side.
class HuntPlots : public QWidget {
    Q_OBJECT

public:
    HuntPlots();

    void plot(const HuntSnapshot& snapshot);

private:
    struct Plot {
        Chart* chart = nullptr;
        QLabel* latest = nullptr;
    };

    Plot addPlot(const QString& objectName, const QString& title, const QString& toolTip);

    Plot m_coverage;
    Plot m_findings;
};

} // namespace culprit
