#pragma once

#include "ui/teaching/ReplayList.h"
#include "ui/widgets/Chart.h"

class QComboBox;

namespace culprit {

/// The fitness of every search of one input, generation by generation.
class FitnessCurves : public Chart {
    Q_OBJECT

public:
    FitnessCurves();

    /// Chooses between the best and the mean. The caller puts it in a layout.
    [[nodiscard]] QWidget* measureBox() const;
    void plot(const std::vector<ReplayList::Entry>& entries, const QString& inputKey);

private:
    void replot();

    QComboBox* m_measure;
    std::vector<Series> m_best;
    std::vector<Series> m_mean;
};

} // namespace culprit
