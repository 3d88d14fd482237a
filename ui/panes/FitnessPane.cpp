#include "ui/panes/FitnessPane.h"

#include "ui/models/Wording.h"
#include "ui/session/Session.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/PageParts.h"

namespace culprit {

FitnessPane::FitnessPane(const Session& session)
    : Pane(tr("Jaccard fitness")), m_chart(new Chart("fitness")),
      m_latest(plainLabel("latestFitness", Qt::AlignRight)) {
    m_chart->setAxes({.from = 0, .unit = " s"}, {.from = 0, .to = 1});
    m_chart->setToolTip(tr("How much of the compiler's code a passing sequence shares with the failing run. "
                           "In the mean, a sequence that does not pass counts 0."));
    setBody(m_chart);
    addToHeader(m_latest, 1);
    addToHeader(m_chart->makeExportButton());
    connect(&session, &Session::changed, this,
            [this, &session] { plot(session.snapshot().sequences.history); });
    plot(session.snapshot().sequences.history);
}

void FitnessPane::plot(const std::vector<FitnessPoint>& history) {
    QList<QPointF> best;
    QList<QPointF> mean;
    for (const FitnessPoint& point : history) {
        best.emplace_back(point.seconds, point.best);
        mean.emplace_back(point.seconds, point.mean);
    }
    m_chart->setSeries({{tr("Best"), best}, {tr("Mean"), mean}});
    m_latest->setText(history.empty()
                          ? QString()
                          : tr("Generation %1: best %2, mean %3")
                                .arg(history.back().generation)
                                .arg(scoreText(history.back().best), scoreText(history.back().mean)));
}

} // namespace culprit
