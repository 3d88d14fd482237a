#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace culprit {

class Session;
class Workspace;

/// How the search stands, and what the other pages are doing meanwhile.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Session& session, Workspace& workspace);

    static QString stateText(const Session& session);

private:
    void refresh();

    const Session& m_session;
    QLabel* m_status;
    QToolButton* m_tune;
};

} // namespace culprit
