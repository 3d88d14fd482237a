#pragma once

#include "ui/teaching/TourStops.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QPushButton;

namespace culprit {

class Session;
class Spotlight;

/// A card that walks through the recordings, pointing at the window's own panes. It ends when the session
/// turns to something else.
class Tour : public QFrame {
    Q_OBJECT

public:
    Tour(Session& session, QWidget* window);
    ~Tour() override;

    void start(TourPosition position);
    [[nodiscard]] TourPosition position() const { return {m_chapter, m_stop}; }

signals:
    void resultsWanted();
    void generationWanted(const QString& example, int generation);
    void realRunWanted(const QString& example);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void openChapter(qsizetype chapter);
    void step(int steps);
    void showStop();
    void end();

    Session& m_session;
    qsizetype m_chapter = 0;
    std::vector<TourStop> m_stops;
    qsizetype m_stop = 0;
    bool m_isOpeningChapter = false;
    QPointer<Spotlight> m_spotlight;
    QLabel* m_progress;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace culprit
