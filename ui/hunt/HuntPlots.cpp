#include "ui/hunt/HuntPlots.h"

#include "ui/widgets/Chart.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>

namespace culprit {

HuntPlots::HuntPlots() {
    setLayout(hbox({}, {noMargins, 16}));
    m_coverage = addPlot("hunt-coverage", tr("Coverage"),
                         tr("How many probes in LLVM's transforms and analyses, or in the changed files, the "
                            "hunt has reached."));
    m_findings = addPlot("hunt-findings", tr("Distinct findings"),
                         tr("Failures that seem to have one cause count once."));
}

HuntPlots::Plot HuntPlots::addPlot(const QString& objectName, const QString& title, const QString& toolTip) {
    const Plot plot{new Chart(objectName), plainLabel(objectName + "-latest", Qt::AlignRight)};
    plot.chart->setToolTip(toolTip);
    plot.chart->chart()->legend()->hide();
    plot.chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLayout* header =
        hbox({sectionTitle(title, plot.chart), {plot.latest, 1}, plot.chart->makeExportButton()});
    static_cast<QBoxLayout*>(layout())->addLayout(vbox({header, {plot.chart, 1}}, {.spacing = 2}), 1);
    return plot;
}

void HuntPlots::plot(const HuntSnapshot& snapshot) {
    const HuntTotals& now = snapshot.totals;
    const bool isLong = now.seconds > 300;
    const double secondsPerUnit = isLong ? 60 : 1;
    QList<QPointF> coverage{{0, 0}};
    for (const HuntTotals& point : snapshot.history)
        coverage.emplace_back(point.seconds / secondsPerUnit, point.coverage);
    // Steps, since a finding comes at a moment.
    QList<QPointF> findings{{0, 0}};
    for (const HuntFinding& finding : snapshot.findings) {
        const QPointF before(finding.seconds / secondsPerUnit, findings.back().y());
        findings << before << before + QPointF(0, 1);
    }
    coverage.emplace_back(now.seconds / secondsPerUnit, now.coverage);
    findings.emplace_back(now.seconds / secondsPerUnit, now.findings);

    const Chart::Axis time{.title = isLong ? tr("Minutes") : tr("Seconds"), .from = 0, .isWhole = true};
    const auto draw = [&](const Plot& plot, const QList<QPointF>& points, const QString& latest) {
        plot.chart->setAxes(time, {.from = 0, .to = points.back().y() + 1, .isWhole = true});
        plot.chart->setSeries({{plot.chart->accessibleName(), points}});
        plot.chart->setAccessibleDescription(latest);
        plot.latest->setText(latest);
    };
    draw(m_coverage, coverage, tr("%L1 of %L2 probes").arg(now.coverage).arg(snapshot.probes));
    draw(m_findings, findings, QString::number(now.findings));
}

} // namespace culprit
