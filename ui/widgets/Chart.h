#pragma once

#include <QChartView>

#include <optional>

class QValueAxis;

namespace culprit {

/// A line chart. Its lines differ in dashes as well as in colours that colour-blind people can tell apart.
/// Its `actions`, which are also its context menu, export it as PNG and SVG.
class Chart : public QChartView {
    Q_OBJECT

public:
    struct Series {
        /// Plain text.
        QString name;
        /// In order of x.
        QList<QPointF> points;
    };

    struct Axis {
        QString title;
        /// It reaches this far, and further if the points do.
        std::optional<double> from;
        std::optional<double> to;
        /// For counts: ticks only at whole numbers.
        bool isWhole = false;
        /// Follows each tick's number.
        QString unit;
    };

    /// A longer series is thinned, keeping its ends and the highs and lows in between.
    static constexpr qsizetype mostPoints = 500;

    explicit Chart(const QString& objectName);

    void setAxes(Axis x, Axis y);
    void setSeries(std::vector<Series> series);
    /// An upright line, such as the moment that a replay has reached. It is not exported.
    void setMarker(std::optional<double> x);

    /// A button for the export actions. The caller puts it in a layout.
    [[nodiscard]] QWidget* makeExportButton();

    /// Dark on white and in the shape of a slide: SVG if the name ends in ".svg", and otherwise PNG.
    /// Throws Error if it cannot be written.
    void exportTo(const QString& path) const;

protected:
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void addExportAction(const QString& text, const QString& suffix);
    void fitAxes();
    void applyPalette();

    std::vector<Series> m_series;
    Axis m_x;
    Axis m_y;
    std::optional<double> m_marker;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
};

} // namespace culprit
