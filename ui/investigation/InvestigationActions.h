#pragma once

#include "core/support/Message.h"
#include "ui/work/JobQueue.h"

#include <QAction>

namespace culprit {

class Draft;
class Intake;
class Session;

/// What can be done to the session's investigation. Each action is enabled only while it makes sense.
class InvestigationActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to the window of `page`.
    InvestigationActions(Session& session, const Draft& draft, Intake& intake, QWidget& page);

    QAction* start;
    QAction* pause;
    /// Resumes a search that was cut short, and otherwise searches longer.
    QAction* resume;
    QAction* correct;
    QAction* reduce;
    QAction* pipeline;
    QAction* fix;
    QAction* exportAs;
    QAction* saveCopy;

signals:
    /// Whether the copy was saved.
    void reported(const culprit::Message& message);

private:
    void resumeSearch(std::optional<int> evaluations);
    void correctReading();
    void checkFix();
    void askWhereToSave();
    void refresh();

    Session& m_session;
    const Draft& m_draft;
    Intake& m_intake;
    QWidget& m_page;
    /// The session is finding the failing variants again, which are not saved.
    bool m_awaitsVariants = false;
    JobQueue m_saver;
};

} // namespace culprit
