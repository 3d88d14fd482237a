#include "ui/widgets/Chart.h"

#include "core/support/Error.h"
#include "core/support/Files.h"
#include "ui/widgets/Colours.h"

#include <QBuffer>
#include <QFileDialog>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMenu>
#include <QMessageBox>
#include <QSvgGenerator>
#include <QToolButton>
#include <QValueAxis>

#include <cmath>

namespace culprit {
namespace {

QList<QPointF> thinned(const QList<QPointF>& points) {
    if (points.size() <= Chart::mostPoints)
        return points;
    constexpr qsizetype intervals = (Chart::mostPoints - 2) / 2;
    const auto boundary = [&](qsizetype interval) {
        return points.begin() + 1 + (points.size() - 2) * interval / intervals;
    };
    QList<QPointF> kept{points.front()};
    for (qsizetype interval = 0; interval < intervals; ++interval) {
        const auto [low, high] =
            std::ranges::minmax_element(boundary(interval), boundary(interval + 1), {}, &QPointF::y);
        kept << *std::min(low, high) << *std::max(low, high);
    }
    return kept << points.back();
}

/// Blue and orange, then more hues after Okabe and Ito. There are fewer dashes than hues, so thirty pens
/// differ.
QPen penOf(std::size_t index, const QPalette& palette) {
    const bool dark = colours::isDark(palette);
    const std::array inks{colours::coolInk(palette),          colours::warmInk(palette),
                          QColor(dark ? 0x3fd1a5 : 0x00805e), QColor(dark ? 0xe09fc4 : 0xb0508a),
                          palette.color(QPalette::Text),      QColor(dark ? 0xf0e442 : 0xb07a00)};
    constexpr std::array dashes{Qt::SolidLine, Qt::DotLine, Qt::DashLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    return {inks.at(index % inks.size()), 2.5, dashes.at(index % dashes.size()), Qt::FlatCap, Qt::RoundJoin};
}

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `step`.
double roundStep(double step) {
    const double unit = std::pow(10, std::floor(std::log10(step)));
    return unit * (step <= unit ? 1 : step <= 2 * unit ? 2 : step <= 5 * unit ? 5 : 10);
}

void fit(QValueAxis& axis, const Chart::Axis& wish, QList<double> values, int mostSteps) {
    for (const std::optional<double> end : {wish.from, wish.to})
        if (end)
            values += *end;
    const auto [low, high] = std::ranges::minmax(values.isEmpty() ? QList<double>{0, 1} : values);
    const double span = high > low ? high - low : 0.1;
    const double step = std::max(roundStep(span / mostSteps), wish.isWhole ? 1.0 : 0.0);
    const double first = std::floor(low / step);
    const double steps = std::max(1.0, std::ceil(high / step) - first);
    axis.setRange(first * step, (first + steps) * step);
    axis.setTickCount(static_cast<int>(steps) + 1);
    axis.setLabelFormat(QString("%.%1f").arg(std::max(0.0, -std::floor(std::log10(step)))) + wish.unit);
    axis.setTitleText(wish.title.toHtmlEscaped());
}

} // namespace

Chart::Chart(const QString& objectName) : m_xAxis(new QValueAxis), m_yAxis(new QValueAxis) {
    setObjectName(objectName);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setMinimumHeight(6 * fontMetrics().height());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    chart()->addAxis(m_xAxis, Qt::AlignBottom);
    chart()->addAxis(m_yAxis, Qt::AlignLeft);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->legend()->setShowToolTips(true);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, 4, 2, 2});
    chart()->setBackgroundVisible(false);
    addExportAction(tr("Export as &PNG…"), "png");
    addExportAction(tr("Export as &SVG…"), "svg");
    setSeries({});
}

void Chart::setAxes(Axis x, Axis y) {
    m_x = std::move(x);
    m_y = std::move(y);
    fitAxes();
}

void Chart::setSeries(std::vector<Series> series) {
    m_series = std::move(series);
    if (chart()->series().size() > std::ssize(m_series))
        chart()->removeAllSeries();
    while (chart()->series().size() < std::ssize(m_series)) {
        auto* line = new QLineSeries;
        chart()->addSeries(line);
        line->attachAxis(m_xAxis);
        line->attachAxis(m_yAxis);
    }
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        auto& [name, points] = m_series[index];
        points = thinned(points);
        auto* line = static_cast<QLineSeries*>(chart()->series().at(index));
        line->setName(name.toHtmlEscaped());
        line->replace(points);
        line->setPointsVisible(points.size() == 1);
    }
    fitAxes();
    applyPalette();
}

void Chart::setMarker(std::optional<double> x) {
    m_marker = x;
    viewport()->update();
}

QWidget* Chart::makeExportButton() {
    auto* button = new QToolButton;
    button->setText(tr("Export"));
    button->setAccessibleName(tr("Export the chart"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions());
    return button;
}

void Chart::exportTo(const QString& path) const {
    constexpr QSize size(960, 540);
    constexpr int pixelsPerPoint = 2;
    Chart slide({});
    slide.setPalette(QPalette(Qt::black, Qt::white, {}, {}, {}, Qt::black, Qt::white));
    QFont large = font();
    large.setPixelSize(16);
    slide.setFont(large);
    slide.setAxes(m_x, m_y);
    slide.setSeries(m_series);
    slide.chart()->setMargins({16, 16, 16, 16});
    slide.chart()->resize(size);
    slide.chart()->layout()->activate();
    const auto paint = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(painter.viewport(), Qt::white);
        slide.scene()->render(&painter, painter.viewport(), QRect({}, size));
    };

    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setSize(size);
        drawing.setViewBox(QRect({}, size));
        drawing.setResolution(logicalDpiY());
        paint(drawing);
    } else {
        QImage image(size * pixelsPerPoint, QImage::Format_RGB32);
        paint(image);
        image.save(&bytes, "PNG");
    }
    writeFile(path, bytes.data());
}

void Chart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        applyPalette();
}

void Chart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (!m_marker || m_series.empty())
        return;
    const double x = chart()->mapToPosition({*m_marker, 0}).x();
    painter->setPen(QPen(colours::mutedInk(palette()), 1.5));
    painter->drawLine(QLineF(x, chart()->plotArea().top(), x, chart()->plotArea().bottom()));
}

void Chart::addExportAction(const QString& text, const QString& suffix) {
    QAction* action = addAction(text, this, [this, suffix] {
        auto* dialog = new QFileDialog(this, tr("Export the chart"), {},
                                       QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(suffix);
        dialog->selectFile(objectName() + '.' + suffix);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            try {
                exportTo(path);
            } catch (const Error& error) {
                QMessageBox box(QMessageBox::Warning, tr("Export the chart"), error.message().translated(),
                                {}, this);
                box.setTextFormat(Qt::PlainText);
                box.exec();
            }
        });
        dialog->open();
    });
    action->setObjectName(suffix);
}

void Chart::fitAxes() {
    QList<double> xs;
    QList<double> ys;
    for (const Series& series : m_series)
        for (const QPointF& point : series.points) {
            xs += point.x();
            ys += point.y();
        }
    fit(*m_xAxis, m_x, xs, 7);
    fit(*m_yAxis, m_y, ys, 4);
}

void Chart::applyPalette() {
    std::size_t index = 0;
    for (QAbstractSeries* line : chart()->series())
        static_cast<QLineSeries*>(line)->setPen(penOf(index++, palette()));
    chart()->legend()->setLabelColor(palette().color(QPalette::Text));
    chart()->legend()->setFont(font());
    for (QValueAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setTruncateLabels(false);
        axis->setLabelsFont(font());
        axis->setTitleFont(font());
        axis->setLabelsColor(colours::mutedInk(palette()));
        axis->setTitleBrush(colours::mutedInk(palette()));
        axis->setLinePenColor(colours::rule(palette()));
        axis->setGridLineColor(colours::rule(palette()));
    }
}

} // namespace culprit
