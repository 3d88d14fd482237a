#pragma once

#include <QWidget>

namespace culprit {

class SourceView;

/// A whole file's heat from top to bottom, with a frame around the part in view.
class HeatStrip : public QWidget {
    Q_OBJECT

public:
    explicit HeatStrip(const SourceView& view);

signals:
    /// The hottest line near the pointer, or else the one under it.
    void lineClicked(int line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int lineAt(double y) const;
    [[nodiscard]] int topOf(int line) const;

    const SourceView& m_view;
};

} // namespace culprit
