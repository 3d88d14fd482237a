#include "ui/teaching/FitnessCurves.h"

#include "ui/widgets/PageParts.h"

#include <QComboBox>

namespace culprit {

FitnessCurves::FitnessCurves()
    : Chart("curves"),
      m_measure(comboBox("measure", tr("What the curves show"), {tr("Best fitness"), tr("Mean fitness")})) {
    connect(m_measure, &QComboBox::currentIndexChanged, this, &FitnessCurves::replot);
}

QWidget* FitnessCurves::measureBox() const {
    return m_measure;
}

void FitnessCurves::plot(const std::vector<ReplayList::Entry>& entries, const QString& inputKey) {
    m_best.clear();
    m_mean.clear();
    for (const ReplayList::Entry& entry : entries) {
        if (entry.inputKey != inputKey || entry.progress().history.empty())
            continue;
        Series& best = m_best.emplace_back(Series{entry.label()});
        Series& mean = m_mean.emplace_back(best);
        for (const FitnessPoint& point : entry.progress().history) {
            mean.points.emplace_back(point.generation, point.mean);
            // Until a sequence passes there is no best, and a rise from 0 would flatten all that follows.
            if (point.best > 0)
                best.points.emplace_back(point.generation, point.best);
        }
    }
    replot();
}

void FitnessCurves::replot() {
    setAxes({.title = tr("Generation"), .from = 0, .isWhole = true}, {.title = m_measure->currentText()});
    setSeries(m_measure->currentIndex() == 1 ? m_mean : m_best);
}

} // namespace culprit
