#include "ui/teaching/Tour.h"

#include "core/input/Examples.h"
#include "core/investigation/Recording.h"
#include "ui/models/Wording.h"
#include "ui/session/Session.h"
#include "ui/teaching/Recordings.h"
#include "ui/teaching/Spotlight.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace culprit {

Tour::Tour(Session& session, QWidget* window)
    : QFrame(window), m_session(session), m_spotlight(new Spotlight(window, this)),
      m_progress(plainLabel("tourProgress")), m_title(plainLabel("tourTitle")),
      m_text(plainLabel("tourText")) {
    setAccessibleName(tr("Guided tour"));
    setFrameShape(QFrame::Box);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setAttribute(Qt::WA_NoMousePropagation);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    m_text->setFont(large);
    m_title->setFont(boldFont(large));

    for (QLabel* label : {m_progress, m_title, m_text})
        label->setWordWrap(true);

    auto* buttons = new QHBoxLayout;
    setLayout(vbox({m_progress, m_title, m_text, spacer(4), buttons}, {QMargins(14, 12, 14, 12)}));
    const auto addButton = [&](const QString& name, const QString& text, const auto& perform) {
        QPushButton* button = pushButton(name, text, this, perform);
        button->setAutoDefault(true);

        buttons->addWidget(button);
        return button;
    };
    addButton("endTour", tr("Close"), [this] { end(); });
    addButton("tourForReal", tr("Run it for real"),
              [this] { emit realRunWanted(recordedExamples[m_chapter]); });
    buttons->addStretch();
    m_back = addButton("tourBack", tr("Back"), [this] { step(-1); });
    m_next = addButton("tourNext", {}, [this] { step(1); });

    connect(&session, &Session::changed, this, [this] {
        if (!m_isOpeningChapter && recordingShownBy(m_session) != recordedExamples[m_chapter])
            end();
    });
}

Tour::~Tour() {
    delete m_spotlight;
}

void Tour::start(TourPosition position) {
    openChapter(position.chapter);
    m_stop = position.stop;
    showStop();
}

void Tour::keyPressEvent(QKeyEvent* event) {
    // Page Up and Page Down are what a presenter's remote control sends.
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        step(event->key() == Qt::Key_PageDown ? 1 : -1);
    else if (event->matches(QKeySequence::Cancel))
        end();
    else
        QFrame::keyPressEvent(event);
}

void Tour::openChapter(qsizetype chapter) {
    const QScopedValueRollback opening(m_isOpeningChapter, true);
    m_chapter = chapter;
    showRecording(m_session, recordedExamples[chapter]);
    m_stops = TourStops::of(recordedExamples[chapter], m_session.snapshot());
    m_stop = 0;
}

void Tour::step(int steps) {
    if (m_stop + steps >= 0 && m_stop + steps < std::ssize(m_stops)) {
        m_stop += steps;
    } else if (m_chapter + steps == recordedExamples.size()) {
        end();
        return;
    } else if (m_chapter + steps >= 0) {
        openChapter(m_chapter + steps);
        m_stop = steps > 0 ? 0 : std::ssize(m_stops) - 1;
    }
    showStop();
}

void Tour::showStop() {
    const TourStop& stop = m_stops[m_stop];
    if (stop.generation)
        emit generationWanted(recordedExamples[m_chapter], *stop.generation);
    else
        emit resultsWanted();
    m_progress->setText(tr("Recording %1 of %2: %3 · step %4 of %5")
                            .arg(m_chapter + 1)
                            .arg(recordedExamples.size())
                            .arg(translated(bundledExample(recordedExamples[m_chapter])).title)
                            .arg(m_stop + 1)
                            .arg(m_stops.size()));
    m_title->setText(stop.title);
    m_text->setText(stop.text);
    const bool endsChapter = m_stop + 1 == std::ssize(m_stops);
    m_next->setText(!endsChapter                              ? tr("Next")
                    : m_chapter + 1 < recordedExamples.size() ? tr("Next example")
                                                              : tr("Finish"));
    m_next->setAccessibleDescription(stop.title + '\n' + stop.text);
    m_back->setEnabled(m_chapter > 0 || m_stop > 0);

    const QList<QWidget*> widgets = parentWidget()->findChildren<QWidget*>();
    const auto target =
        std::ranges::find_if(widgets, [&](QWidget* widget) { return widget->inherits(stop.target); });
    show();
    m_spotlight->pointAt(target == widgets.end() ? nullptr : *target);
    if (!m_back->hasFocus())
        m_next->setFocus();
}

void Tour::end() {
    hide();
    m_spotlight->hide();
}

} // namespace culprit
