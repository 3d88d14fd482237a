#include "ui/investigation/InvestigationPage.h"

#include "ui/intake/Draft.h"
#include "ui/intake/Intake.h"
#include "ui/investigation/ConclusionView.h"
#include "ui/investigation/InvestigationActions.h"
#include "ui/investigation/NoticeView.h"
#include "ui/investigation/OptionsBar.h"
#include "ui/investigation/PaneDocks.h"
#include "ui/investigation/RequestBar.h"
#include "ui/session/Session.h"
#include "ui/widgets/MessageBar.h"
#include "ui/widgets/PageParts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace culprit {
namespace {

enum Body { Notice, Results };

QToolButton* buttonFor(QAction* action, QBoxLayout& row) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    row.addWidget(button);
    return button;
}

} // namespace

InvestigationPage::InvestigationPage(Session& session, Selection& selection, Draft& draft, Intake& intake)
    : m_session(session), m_draft(draft), m_actions(new InvestigationActions(session, draft, intake, *this)),
      m_showOptions(new QAction(tr("&Options"), this)), m_request(new RequestBar(draft)),
      m_offer(new MessageBar("offer")), m_results(new PaneDocks(session, selection)),
      m_body(new QStackedWidget) {
    auto* options = new OptionsBar(draft);
    m_showOptions->setObjectName("options");
    m_showOptions->setShortcut(Qt::CTRL | Qt::Key_Comma);
    m_showOptions->setToolTip(tr("Tool, method, oracle, seed, budget and toolchain"));
    m_showOptions->setCheckable(true);
    m_body->insertWidget(Notice, new NoticeView(session, m_actions->correct));
    m_body->insertWidget(Results, resultsWithConclusion());

    setLayout(vbox({requestRow(), options, m_offer, {m_body, 1}}, {QMargins(10, 8, 10, 0)}));
    options->hide();

    connect(m_showOptions, &QAction::toggled, options, [options](bool shown) {
        options->setVisible(shown);
        if (shown)
            options->setFocus();
    });
    connect(options, &OptionsBar::toolchainRequested, this, &InvestigationPage::toolchainRequested);
    connect(m_request, &RequestBar::submitted, m_actions->start, &QAction::trigger);
    connect(&intake, &Intake::argumentsWanted, m_request, &RequestBar::focusArguments);
    connect(&intake, &Intake::reopened, this, &InvestigationPage::offerToContinue);
    connect(&session, &Session::changed, this, &InvestigationPage::refresh);
    connect(&draft, &Draft::changed, this, &InvestigationPage::refresh);
    refresh();
}

void InvestigationPage::addCommands(QMenu& menu) {
    menu.addActions({m_actions->start, m_actions->pause, m_actions->resume});
    menu.addSeparator();
    menu.addAction(tr("Edit the i&nput"), Qt::CTRL | Qt::Key_L, m_request, &RequestBar::focusInput);
    menu.addAction(m_showOptions);
    menu.addSeparator();
    menu.addActions({m_actions->correct, m_actions->reduce, m_actions->pipeline, m_actions->fix});
    menu.addSeparator();
    m_results->addPaneMenus(menu);
}

void InvestigationPage::addLayoutActions(QMenu& menu) {
    const qsizetype before = menu.actions().size();
    m_results->addLayoutActions(menu);
    m_needPanes = menu.actions().mid(before);
    refresh();
}

void InvestigationPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void InvestigationPage::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    refresh();
}

// A focus proxy would make Tab skip all that comes before it.
void InvestigationPage::focusInEvent(QFocusEvent*) {
    if (hasResults())
        m_results->focusSuspects();
    else
        m_request->focusInput();
}

QLayout* InvestigationPage::requestRow() {
    QBoxLayout* row = hbox({{m_request, 1}, spacer(4)});
    QToolButton* options = buttonFor(m_showOptions, *row);
    options->setAutoRaise(true);
    QToolButton* start = buttonFor(m_actions->start, *row);
    m_goOn = buttonFor(m_actions->resume, *row);
    m_goOn->setObjectName("goOn");
    // Nothing is to move under the mouse when a button's text changes.
    const int letter = fontMetrics().averageCharWidth();
    options->setMinimumWidth(13 * letter);
    start->setMinimumWidth(11 * letter);
    m_goOn->setMinimumWidth(16 * letter);
    return row;
}

QWidget* InvestigationPage::resultsWithConclusion() {
    QBoxLayout* row = hbox({{new ConclusionView(m_session), 1}}, {.spacing = 2});
    for (QAction* action : {m_actions->correct, m_actions->reduce, m_actions->pipeline, m_actions->fix,
                            m_actions->exportAs, m_actions->saveCopy}) {
        m_resultButtons += buttonFor(action, *row);
        m_resultButtons.last()->setAutoRaise(true);
        row->setAlignment(m_resultButtons.last(), Qt::AlignTop);
    }
    return widgetWith(vbox({row, {m_results, 1}}, {QMargins(0, 4, 0, 0), 2}));
}

bool InvestigationPage::hasResults() const {
    switch (m_session.state()) {
    case Session::State::Searching:
        return true;
    case Session::State::BadInput:
    case Session::State::Broken:
        return false;
    default:
        return m_session.snapshot().failure.has_value();
    }
}

void InvestigationPage::offerToContinue() {
    refresh();
    if (isVisible())
        setFocus();
    if (m_session.snapshot().stopped && m_session.canResume())
        m_offer->offer(tr("This search was cut short. It can go on from its %1 saved runs.")
                           .arg(m_session.snapshot().totals.evaluations),
                       m_actions->resume);
}

void InvestigationPage::refresh() {
    m_body->setCurrentIndex(hasResults() ? Results : Notice);
    if (m_session.state() != Session::State::Finished)
        m_offer->hide();
    const qsizetype changed = OptionsBar::changedCount(m_draft);
    m_showOptions->setIconText(changed == 0 ? tr("Options") : tr("Options (%1)").arg(changed));

    QAction* next = m_session.isBusy() ? m_actions->pause : m_actions->resume;
    if (next != m_goOn->defaultAction()) {
        m_goOn->removeAction(m_goOn->defaultAction());
        m_goOn->setDefaultAction(next);
    }
    for (QToolButton* button : std::as_const(m_resultButtons))
        button->setVisible(button->defaultAction()->isEnabled());
    for (QAction* action : std::as_const(m_needPanes))
        action->setEnabled(isVisible() && hasResults());
}

} // namespace culprit
