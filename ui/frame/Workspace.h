#pragma once

#include "ui/frame/Navigation.h"

namespace culprit {

class Draft;
class Intake;
class InvestigationPage;
class Session;

/// Makes the pages and connects them, so that none need know another.
class Workspace : public Navigation {
    Q_OBJECT

public:
    Workspace(Session& session, Draft& draft, Intake& intake);

    InvestigationPage& investigation();
    /// Without a folder, it asks for one.
    void queue(const QString& folder);
    void startTour();

private:
    QWidget* make(Page page);
    QWidget* makeStart();
    QWidget* makeInvestigation();
    QWidget* makeQueue();
    QWidget* makeCompare();
    QWidget* makeTeach();
    QWidget* makeHunt();
    QWidget* makeToolchains();
    template <typename Widget>
    void followToolchain(Widget* page);
    template <typename Widget>
    void followActivity(Page page, Widget* widget);

    Session& m_session;
    Draft& m_draft;
    Intake& m_intake;
};

} // namespace culprit
