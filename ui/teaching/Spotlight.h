#pragma once

#include <QPointer>
#include <QWidget>

namespace culprit {

/// Dims a window around one of its widgets, and keeps a card beside that widget. The mouse goes through it.
class Spotlight : public QWidget {
public:
    /// The card must be a child of the window.
    Spotlight(QWidget* window, QWidget* card);

    /// First brings the target's page, tab or dock to the front. Without a target, the card is centred.
    void pointAt(QWidget* target);
    [[nodiscard]] QWidget* target() const { return m_target; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect targetArea() const;
    void arrange();

    QWidget* m_card;
    QPointer<QWidget> m_target;
};

} // namespace culprit
