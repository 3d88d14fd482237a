#include "ui/frame/Workspace.h"

#include "core/store/StoreReference.h"
#include "ui/frame/PageStates.h"
#include "ui/intake/Draft.h"
#include "ui/intake/Intake.h"
#include "ui/investigation/InvestigationActions.h"
#include "ui/investigation/InvestigationPage.h"
#include "ui/library/StartPage.h"
#include "ui/session/Session.h"
#include "ui/teaching/Recordings.h"
#include "ui/teaching/TeachingPage.h"

namespace culprit {

Workspace::Workspace(Session& session, Draft& draft, Intake& intake, PageStates& states)
    : m_session(session), m_draft(draft), m_intake(intake), m_states(states) {
    go(Page::Start);
    // It knows which toolchain was chosen last time.
    widget(Page::Toolchains);
    connect(&intake, &Intake::taken, this, [this] { go(Page::Investigation); });
    connect(&intake, &Intake::folderOpened, this, &Workspace::queue);
    connect(&intake, &Intake::reported, this, &Workspace::say);
    connect(&session, &Session::refused, this, &Workspace::say);
    connect(&session, &Session::changed, this, [this] { setBusy(Page::Investigation, m_session.canStop()); });
    setBusy(Page::Investigation, session.canStop());
}

Workspace::Bookmark Workspace::bookmark() const {
    Bookmark bookmark{current()};
    for (const auto& [page, made] : madePages().asKeyValueRange())
        bookmark.inputs.emplace(page, *made);
    if (const auto* teaching = static_cast<TeachingPage*>(madePages().value(Page::Teach)))
        bookmark.tour = teaching->tourPosition();
    return bookmark;
}

void Workspace::restore(const Bookmark& bookmark) {
    go(bookmark.current);
    for (const auto& [page, input] : bookmark.inputs)
        input.restore(*widget(page));
    if (bookmark.tour)
        static_cast<TeachingPage*>(widget(Page::Teach))->startTour(*bookmark.tour);
}

InvestigationPage& Workspace::investigation() {
    return *static_cast<InvestigationPage*>(widget(Page::Investigation));
}

void Workspace::queue(const QString& folder) {
    static_cast<QueuePage*>(go(Page::Queue))->start(folder);
}

void Workspace::startTour() {
    static_cast<TeachingPage*>(widget(Page::Teach))->startTour();
}

QWidget* Workspace::make(Page page) {
    constexpr std::array makers{&Workspace::makeStart,     &Workspace::makeInvestigation,
                                &Workspace::makeQueue,     &Workspace::makeCompare,
                                &Workspace::makeTeach,     &Workspace::makeHunt,
                                &Workspace::makeToolchains};
    return (this->*makers.at(static_cast<std::size_t>(page)))();
}

template <typename Widget>
void Workspace::followToolchain(Widget* page) {
    page->setToolchain(m_draft.toolchain());
    connect(&m_draft, &Draft::toolchainChanged, page, &Widget::setToolchain);
}

template <typename Widget>
void Workspace::followActivity(Page page, Widget* widget) {
    connect(widget, &Widget::activityChanged, this,
            [this, page](const QString& activity) { setActivity(page, activity); });
    setActivity(page, widget->activity());
}

QWidget* Workspace::makeStart() {
    auto* page = new StartPage;
    followToolchain(page);
    connect(page, &StartPage::reportEntered, &m_intake, &Intake::startReport);
    connect(page, &StartPage::fileWanted, &m_intake, &Intake::chooseFile);
    connect(page, &StartPage::exampleChosen, &m_intake, &Intake::startExample);
    connect(page, &StartPage::openRequested, &m_intake, &Intake::openSaved);
    connect(page, &StartPage::folderWanted, this, [this] { queue({}); });
    connect(page, &StartPage::recordingChosen, this, [this](const QString& example) {
        showRecording(m_session, example);
        go(Page::Investigation);
    });
    connect(page, &StartPage::tourRequested, this, &Workspace::startTour);
    connect(page, &StartPage::toolchainRequested, this, [this] { go(Page::Toolchains); });
    connect(page, &StartPage::compareRequested, this,
            [this](const StoreReference& first, const StoreReference& second) {
                static_cast<ComparePage*>(go(Page::Compare))->compare(first, second);
            });
    return page;
}

QWidget* Workspace::makeInvestigation() {
    auto* page = new InvestigationPage(m_session, m_states.selection, m_draft, m_intake);
    connect(&page->commands(), &InvestigationActions::reported, this, &Workspace::say);
    connect(page, &InvestigationPage::toolchainRequested, this, [this] { go(Page::Toolchains); });
    return page;
}

QWidget* Workspace::makeQueue() {
    auto* page = new QueuePage(m_states.queue);
    followToolchain(page);
    connect(page, &QueuePage::openRequested, &m_intake, &Intake::openSaved);
    followActivity(Page::Queue, page);
    return page;
}

QWidget* Workspace::makeCompare() {
    auto* page = new ComparePage(m_states.compared);
    connect(page, &ComparePage::openRequested, &m_intake, &Intake::openSaved);
    return page;
}

QWidget* Workspace::makeTeach() {
    if (!m_states.replays)
        m_states.replays.emplace(m_session);
    auto* page = new TeachingPage(m_session, *m_states.replays);
    connect(page, &TeachingPage::resultsWanted, this, [this] { go(Page::Investigation); });
    connect(page, &TeachingPage::pageWanted, this, [this] { go(Page::Teach); });
    followActivity(Page::Teach, page);
    return page;
}

QWidget* Workspace::makeHunt() {
    auto* page = new HuntPage(m_states.hunt);
    followToolchain(page);
    connect(page, &HuntPage::openRequested, &m_intake, &Intake::openSaved);
    followActivity(Page::Hunt, page);
    return page;
}

QWidget* Workspace::makeToolchains() {
    auto* page = new ToolchainPage(m_states.toolchains, [this] { return m_intake.runnableDraft(); });
    m_draft.setToolchain(page->chosen());
    connect(page, &ToolchainPage::chosenChanged, &m_draft, &Draft::setToolchain);
    followActivity(Page::Toolchains, page);
    return page;
}

} // namespace culprit
