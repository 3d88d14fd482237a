#pragma once

#include "ui/frame/Navigation.h"
#include "ui/teaching/TourStops.h"
#include "ui/widgets/UserInput.h"

namespace culprit {

class Draft;
class Intake;
class InvestigationPage;
struct PageStates;
class Session;

/// Makes the pages and connects them, so that none need know another.
class Workspace : public Navigation {
    Q_OBJECT

public:
    /// Where the user is, and what they have entered.
    struct Bookmark {
        Page current;
        std::map<Page, UserInput> inputs;
        std::optional<TourPosition> tour;
    };

    Workspace(Session& session, Draft& draft, Intake& intake, PageStates& states);

    [[nodiscard]] Bookmark bookmark() const;
    /// For a new workspace, once it is in its window.
    void restore(const Bookmark& bookmark);

    InvestigationPage& investigation();
    /// Without a folder, it asks for one.
    void queue(const QString& folder);
    void startTour();

private:
    QWidget* make(Page page) override;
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
    PageStates& m_states;
};

} // namespace culprit
