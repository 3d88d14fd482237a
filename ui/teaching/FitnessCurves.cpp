#include "ui/teaching/FitnessCurves.h"

#include <QComboBox>

namespace culprit {

FitnessCurves::FitnessCurves() : Chart("curves"), m_measure(new QComboBox) {
    m_measure->setObjectName("measure");
    m_measure->setAccessibleName(tr("What the curves show"));
    m_measure->addItems({tr("Best fitness"), tr("Mean fitness")});
    connect(m_measure, &QComboBox::currentIndexChanged, this, &FitnessCurves::replot);
}

QWidget* FitnessCurves::measureBox() const {
    return m_measure;
}

void FitnessCurves::plot(const std::vector<ReplayList::Entry>& entries, const QString& inputKey) {
    m_histories.clear();
    for (const ReplayList::Entry& entry : entries)
        if (entry.inputKey == inputKey && !entry.progress().history.empty())
            m_histories.push_back({entry.label(), entry.progress().history});
    replot();
}

void FitnessCurves::replot() {
    const bool isMean = m_measure->currentIndex() == 1;
    std::vector<Series> series;
    for (const auto& [label, points] : m_histories) {
        Series& curve = series.emplace_back(Series{label});
        // Until a sequence passes there is no best, and a rise from 0 would flatten all that follows.
        for (const FitnessPoint& point : points)
            if (isMean || point.best > 0)
                curve.points.emplace_back(point.generation, isMean ? point.mean : point.best);
    }
    setAxes({.title = tr("Generation"), .from = 0, .isWhole = true}, {.title = m_measure->currentText()});
    setSeries(std::move(series));
}

} // namespace culprit
