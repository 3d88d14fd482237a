#include "ui/teaching/Timeline.h"

#include "ui/widgets/PageParts.h"

#include <QSlider>

namespace culprit {

Timeline::Timeline()
    : m_play(pushButton("play", {}, this, [this] { setPlaying(!m_pace.isActive()); })),
      m_slider(new QSlider(Qt::Horizontal)) {
    QPushButton* previous = pushButton("previousGeneration", tr("Previous"), this, [this] { step(-1); });
    previous->setAccessibleName(tr("Previous generation"));
    QPushButton* next = pushButton("nextGeneration", tr("Next"), this, [this] { step(1); });
    next->setAccessibleName(tr("Next generation"));
    m_slider->setObjectName("generation");
    m_slider->setAccessibleName(tr("Generation"));
    m_slider->setTickPosition(QSlider::TicksBelow);
    m_slider->setTickInterval(1);
    m_slider->setPageStep(5);
    m_pace.setInterval(700);

    setLayout(hbox({previous, m_play, next, {m_slider, 1}}, {noMargins}));
    connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(m_slider, &QSlider::valueChanged, this, &Timeline::moved);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        setGeneration(generation() + 1);
        if (generation() == m_slider->maximum())
            setPlaying(false);
    });
    setCount(0, false);
}

int Timeline::generation() const {
    return m_slider->value();
}

void Timeline::setGeneration(int generation) {
    m_slider->setValue(generation);
}

void Timeline::setCount(int generations, bool isGrowing) {
    const bool follows = isGrowing && generation() == m_slider->maximum() && !m_pace.isActive();
    m_slider->setMaximum(std::max(0, generations - 1));
    if (follows)
        setGeneration(m_slider->maximum());
    updateButtons();
}

void Timeline::setPlaying(bool playing) {
    if (playing && generation() == m_slider->maximum())
        setGeneration(0);
    playing ? m_pace.start() : m_pace.stop();
    updateButtons();
}

void Timeline::step(int steps) {
    setPlaying(false);
    setGeneration(generation() + steps);
}

void Timeline::updateButtons() {
    setEnabled(m_slider->maximum() > 0);
    m_play->setText(m_pace.isActive() ? tr("Pause") : tr("Play"));
}

} // namespace culprit
