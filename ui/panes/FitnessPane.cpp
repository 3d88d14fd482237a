#include "ui/panes/FitnessPane.h"

#include "ui/models/Wording.h"
#include "ui/session/Session.h"
#include "ui/widgets/Colours.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QValueAxis>

namespace culprit {

FitnessPane::FitnessPane(const Session& session)
    : Pane(tr("&Jaccard fitness")), m_chart(new QChart), m_best(new QLineSeries), m_mean(new QLineSeries),
      m_time(new QValueAxis), m_fitness(new QValueAxis),
      m_latest(plainLabel("latestFitness", Qt::AlignRight)) {
    m_best->setName(tr("Best"));
    m_mean->setName(tr("Mean"));
    m_time->setLabelFormat("%g s");
    m_fitness->setLabelFormat("%.1f");
    m_fitness->setTickCount(3);
    m_fitness->setRange(0, 1);
    m_chart->addAxis(m_time, Qt::AlignBottom);
    m_chart->addAxis(m_fitness, Qt::AlignLeft);
    for (QLineSeries* series : {m_best, m_mean}) {
        m_chart->addSeries(series);
        series->attachAxis(m_time);
        series->attachAxis(m_fitness);
    }
    m_chart->legend()->setAlignment(Qt::AlignRight);
    m_chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMargins({2, 4, 2, 2});
    m_chart->setBackgroundVisible(false);
    applyPalette();

    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::StyledPanel);
    view->setBackgroundRole(QPalette::Base);
    view->setMinimumHeight(6 * fontMetrics().height());
    view->setToolTip(tr("How much of the compiler's code a passing sequence shares with the failing run. "
                        "In the mean, a sequence that does not pass counts 0."));
    setBody(view);
    addToHeader(m_latest, 1);
    connect(&session, &Session::changed, this,
            [this, &session] { plot(session.snapshot().sequences.history); });
}

void FitnessPane::changeEvent(QEvent* event) {
    Pane::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
}

void FitnessPane::plot(const std::vector<FitnessPoint>& history) {
    QList<QPointF> best;
    QList<QPointF> mean;
    for (const FitnessPoint& point : history) {
        best.emplace_back(point.seconds, point.best);
        mean.emplace_back(point.seconds, point.mean);
    }
    m_best->replace(best);
    m_mean->replace(mean);
    for (QLineSeries* series : {m_best, m_mean})
        series->setPointsVisible(history.size() == 1);
    m_time->setRange(0, std::max(0.1, history.empty() ? 1 : history.back().seconds));
    m_time->setTickCount(5);
    m_time->applyNiceNumbers();
    m_latest->setText(history.empty()
                          ? QString()
                          : tr("Generation %1: best %2, mean %3")
                                .arg(history.back().generation)
                                .arg(scoreText(history.back().best), scoreText(history.back().mean)));
}

void FitnessPane::applyPalette() {
    m_best->setPen(QPen(colours::coolInk(palette()), 2));
    m_mean->setPen(QPen(colours::warmInk(palette()), 2, Qt::DotLine));
    m_chart->legend()->setLabelColor(palette().color(QPalette::Text));
    for (QValueAxis* axis : {m_time, m_fitness}) {
        axis->setTruncateLabels(false);
        axis->setLabelsColor(colours::mutedInk(palette()));
        axis->setLinePenColor(colours::rule(palette()));
        axis->setGridLineColor(colours::rule(palette()));
    }
}

} // namespace culprit
