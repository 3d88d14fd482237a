#include "ui/teaching/Curves.h"

#include <QComboBox>

namespace culprit {

Curves::Curves() : Chart("curves"), m_measure(new QComboBox) {
    m_measure->setObjectName("measure");
    m_measure->setAccessibleName(tr("What the curves show"));
    m_measure->addItems({tr("Best fitness"), tr("Mean fitness")});
    connect(m_measure, &QComboBox::currentIndexChanged, this, &Curves::replot);
}

QWidget* Curves::measureBox() const {
    return m_measure;
}

void Curves::plot(const std::vector<SearchList::Entry>& entries, const QString& subject) {
    m_histories.clear();
    for (const SearchList::Entry& entry : entries)
        if (entry.subject == subject && !entry.progress().history.empty())
            m_histories.push_back({entry.label, entry.progress().history});
    replot();
}

void Curves::replot() {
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
