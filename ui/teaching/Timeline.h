#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;
class QSlider;

namespace culprit {

/// Steps through generations, by hand or at a pace that a class can follow.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();

    [[nodiscard]] int generation() const;
    void setGeneration(int generation);
    /// If it was at the last generation of a search that `isGrowing`, it stays at the last.
    void setCount(int generations, bool isGrowing);
    void setPlaying(bool playing);

signals:
    void moved();

private:
    void step(int steps);
    void updateButtons();

    QPushButton* m_play;
    QSlider* m_slider;
    QTimer m_pace;
};

} // namespace culprit
