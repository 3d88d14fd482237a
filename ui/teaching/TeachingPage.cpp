#include "ui/teaching/TeachingPage.h"

#include "core/investigation/Recording.h"
#include "core/support/Error.h"
#include "ui/models/Wording.h"
#include "ui/session/BuildWarning.h"
#include "ui/teaching/FitnessCurves.h"
#include "ui/teaching/LineageView.h"
#include "ui/teaching/LocSeqForm.h"
#include "ui/teaching/PopulationModel.h"
#include "ui/teaching/PopulationView.h"
#include "ui/teaching/Timeline.h"
#include "ui/teaching/Tour.h"
#include "ui/widgets/PageParts.h"

#include <QComboBox>

#include <QSplitter>
#include <QToolButton>

namespace culprit {
namespace {

QWidget* section(QLayout* header, QWidget* body) {
    return widgetWith(vbox({header, {body, 1}}, {noMargins, 3}));
}

QWidget* section(const QString& title, QWidget* body) {
    return section(hbox({sectionTitle(title, body)}), body);
}

} // namespace

TeachingPage::TeachingPage(Session& session, ReplayList& replays)
    : m_session(session), m_replays(replays), m_choice(comboBox("replayed", tr("The search to replay"))),
      m_recordingLabel(sectionTitle(tr("● Recording"))),
      m_runForReal(
          pushButton("runForReal", tr("Run it for real"), this, [this] { runForReal(entry().recording); })),
      m_timeline(new Timeline), m_summary(plainLabel("generationSummary", Qt::AlignRight)),
      m_population(new PopulationModel(this)), m_table(new PopulationView(*m_population)),
      m_lineage(new LineageView), m_curves(new FitnessCurves), m_settings(new LocSeqForm),
      m_run(pushButton("runAgain", {}, this, [this] { rerun(); })),
      m_forget(pushButton("forgetRuns", tr("Clear the runs"), this, [this] { m_replays.forgetOwnRuns(); })),
      m_runStatus(plainLabel("runStatus")) {
    setObjectName("teaching");
    QLayout* tableHeader = hbox({sectionTitle(tr("Population"), m_table), {m_summary, 1}});
    QLayout* curvesHeader = hbox({{sectionTitle(tr("Fitness by generation"), m_curves), 1},
                                  m_curves->measureBox(),
                                  m_curves->makeExportButton()});
    QSplitter* search =
        split(Qt::Vertical, section(tableHeader, m_table), section(curvesHeader, m_curves), 55);
    QWidget* detail = widgetWith(vbox({{section(tr("How the selected individual came about"), m_lineage), 1},
                                       section(tr("Search again with other settings"), makeExperiment())},
                                      {noMargins}));
    setLayout(vbox({makeHeader(), m_timeline, {split(Qt::Horizontal, search, detail, 50), 1}}));

    connect(&m_replays, &ReplayList::changed, this, [this] {
        listEntries();
        refresh();
    });
    connect(&m_replays, &ReplayList::arrived, this, [this](int index) {
        m_choice->currentIndex() == index ? openEntry() : m_choice->setCurrentIndex(index);
    });
    connect(&m_replays.runner(), &Session::changed, this, [this] { emit activityChanged(activity()); });
    connect(m_timeline, &Timeline::moved, this, &TeachingPage::showGeneration);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                m_lineage->setIndividual(entry().progress().genealogy, m_timeline->generation(), row.row());
            });
    connect(m_lineage, &LineageView::parentChosen, this, [this](int place) {
        m_timeline->setPlaying(false);
        m_timeline->setGeneration(m_timeline->generation() - 1);
        m_table->selectRow(place);
    });
    listEntries();
    // Without a search of the user's own, the last recording has the most to show.
    const bool hasOwn = !entry().progress().genealogy.generations().isEmpty();
    m_choice->setCurrentIndex(hasOwn ? ReplayList::currentEntry : m_choice->count() - 1);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &TeachingPage::openEntry);
    openEntry();
}

TeachingPage::~TeachingPage() {
    delete m_tour;
}

void TeachingPage::startTour(TourPosition position) {
    if (!m_tour) {
        m_tour = new Tour(m_session, window());
        connect(m_tour, &Tour::resultsWanted, this, &TeachingPage::resultsWanted);
        connect(m_tour, &Tour::realRunWanted, this, &TeachingPage::runForReal);
        connect(m_tour, &Tour::generationWanted, this, [this](const QString& recording, int generation) {
            emit pageWanted();
            const auto& entries = m_replays.entries();
            m_choice->setCurrentIndex(static_cast<int>(
                std::ranges::find(entries, recording, &ReplayList::Entry::recording) - entries.begin()));
            m_timeline->setPlaying(false);
            m_timeline->setGeneration(generation);
        });
    }
    m_tour->start(position);
}

std::optional<TourPosition> TeachingPage::tourPosition() const {
    return m_tour && m_tour->isVisible() ? std::optional(m_tour->position()) : std::nullopt;
}

QString TeachingPage::activity() const {
    return m_replays.runner().isBusy() ? tr("Running LocSeq") : QString();
}

void TeachingPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void TeachingPage::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_timeline->setPlaying(false);
}

QLayout* TeachingPage::makeHeader() {
    auto* label = new QLabel(tr("Replay"));
    label->setBuddy(m_choice);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(36);
    m_recordingLabel->setObjectName("recordingLabel");
    m_recordingLabel->setToolTip(
        tr("A real run, made earlier on another computer. Replaying it runs nothing."));
    m_runForReal->setToolTip(
        tr("Investigates this example on this computer, in place of the current investigation."));

    QLayout* row = hbox({label, m_choice, m_recordingLabel, m_runForReal, spring()});
    for (const int points : {-1, 1}) {
        auto* size = new QToolButton;
        size->setObjectName(points > 0 ? "largerText" : "smallerText");
        size->setText(points > 0 ? "A+" : "A−");
        size->setAccessibleName(points > 0 ? tr("Larger text") : tr("Smaller text"));
        size->setToolTip(size->accessibleName());
        connect(size, &QToolButton::clicked, this, [this, points] { zoom(points); });
        row->addWidget(size);
    }
    row->addWidget(pushButton("startTour", tr("Guided tour"), this, [this] { startTour(); }));
    return row;
}

QWidget* TeachingPage::makeExperiment() {
    m_run->setToolTip(tr("Searches the same input with LocSeq, and adds the curve to the chart."));
    m_runStatus->setWordWrap(true);

    return widgetWith(vbox({m_settings, hbox({m_run, m_forget, {m_runStatus, 1}})}, {noMargins}));
}

const ReplayList::Entry& TeachingPage::entry() const {
    return m_replays.entries().at(m_choice->currentIndex());
}

void TeachingPage::listEntries() {
    const int count = static_cast<int>(m_replays.entries().size());
    if (m_choice->currentIndex() >= count)
        m_choice->setCurrentIndex(count - 1);
    while (m_choice->count() > count)
        m_choice->removeItem(count);
    while (m_choice->count() < count)
        m_choice->addItem(m_replays.entries()[m_choice->count()].title());
}

void TeachingPage::openEntry() {
    m_settings->setSettings(entry().investigation.request);
    m_timeline->setPlaying(false);
    m_timeline->setCount(0, false);
    showGeneration();
    refresh();
}

void TeachingPage::refresh() {
    const Session& runner = m_replays.runner();
    const bool isCurrent = m_choice->currentIndex() == ReplayList::currentEntry;
    const bool isGrowing =
        isCurrent ? m_session.isBusy() : runner.isBusy() && &entry() == &m_replays.entries().back();
    const QList<Generation>& generations = entry().progress().genealogy.generations();
    // A search need not pay for a page that nobody sees.
    if ((isGrowing || m_session.isBusy()) && !isVisible())
        return;
    m_timeline->setCount(static_cast<int>(generations.size()), isGrowing);
    if (generations.isEmpty() != m_population->rows().isEmpty())
        showGeneration();
    describeGeneration();
    m_curves->plot(m_replays.entries(), entry().inputKey);
    m_lineage->setPlaceholderText(isGrowing ? tr("Waiting for the first generation.")
                                            : tr("No genetic search to replay. Choose a recording above, or "
                                                 "investigate a bug with the method “auto” or “locseq”."));
    m_recordingLabel->setVisible(!entry().recording.isEmpty());
    m_runForReal->setVisible(!entry().recording.isEmpty());

    const bool hasInput = !entry().inputKey.isEmpty();
    m_run->setText(runner.isBusy() ? tr("Stop") : tr("Run"));
    m_run->setEnabled(runner.isBusy() || (hasInput && entry().canRerun));
    m_forget->setEnabled(m_replays.hasOwnRuns());
    const SearchTotals& totals = runner.snapshot().totals;
    if (runner.state() == Session::State::SettingUp)
        m_runStatus->setText(
            tr("Building the instrumented LLVM: %1%").arg(qRound(100 * runner.setUpProgress().fraction)));
    else if (runner.state() == Session::State::BadInput || runner.state() == Session::State::Broken)
        m_runStatus->setText(runner.error().translated());
    else if (!runner.isBusy() && hasInput && !entry().canRerun)
        m_runStatus->setText(tr("An investigation from another file is only replayed here."));
    else if (totals.evaluations > 0)
        m_runStatus->setText(tr("%1 of %2 runs passed.").arg(totals.passing).arg(totals.evaluations));
    else
        m_runStatus->setText(runner.snapshot().message.translated());
}

void TeachingPage::showGeneration() {
    m_population->setGeneration(entry().progress().genealogy, m_timeline->generation());
    m_lineage->setIndividual({}, 0, -1);
    // The fittest newcomer has more of a story than an elite.
    const Generation& individuals = m_population->rows();
    const auto newcomer = std::ranges::find(individuals, false, &Individual::isElite);
    m_table->selectRow(static_cast<int>(newcomer - individuals.begin()));
    describeGeneration();
}

void TeachingPage::describeGeneration() {
    const Generation& individuals = m_population->rows();
    const SequenceProgress& progress = entry().progress();
    const qsizetype kept = progress.genealogy.generations().size();
    QString summary;
    if (!individuals.isEmpty())
        summary = tr("Generation %1 of %2: %3 of %4 pass, best %5")
                      .arg(m_timeline->generation())
                      .arg(kept - 1)
                      .arg(std::ranges::count(individuals, RunVerdict::Passes, &Individual::verdict))
                      .arg(individuals.size())
                      .arg(scoreText(individuals.front().fitness()));
    if (kept > 0 && kept < std::ssize(progress.history))
        summary += ' ' + tr("(later ones were not kept)");
    m_summary->setText(summary);
    m_curves->setMarker(individuals.isEmpty() ? std::nullopt
                                              : std::optional<double>(m_timeline->generation()));
}

void TeachingPage::agreeToBuild(const std::function<ToolchainSpec()>& toolchain,
                                const std::function<void()>& search) {
    m_jobs.replace([toolchain](const std::stop_token&) { return buildWarning(toolchain()); },
                   [this, search](const Message& warning) {
                       if (warning.isEmpty())
                           search();
                       else
                           confirm(this, warning.translated(), tr("&Build and run"), search);
                   },
                   [this](const Message& error) { m_runStatus->setText(error.translated()); });
}

void TeachingPage::rerun() {
    if (m_replays.runner().isBusy()) {
        m_replays.stop();
        return;
    }
    agreeToBuild([snapshot = entry().investigation.snapshot] { return toolchainOf(snapshot); },
                 [this, index = m_choice->currentIndex(), inputKey = entry().inputKey] {
                     // The list may have changed meanwhile, to something that must not be run.
                     if (index != m_choice->currentIndex() || inputKey != entry().inputKey ||
                         !entry().canRerun)
                         return;
                     try {
                         m_replays.rerun(index, m_settings->settings());
                     } catch (const Error& error) {
                         m_runStatus->setText(error.message().translated());
                     }
                 });
}

void TeachingPage::runForReal(const QString& example) {
    agreeToBuild([] { return ToolchainSpec(); },
                 [this, example] {
                     m_session.start(recordedRequest(example));
                     m_choice->setCurrentIndex(ReplayList::currentEntry);
                     emit resultsWanted();
                 });
}

void TeachingPage::zoom(int points) {
    QFont larger = m_lineage->font();
    larger.setPointSize(std::clamp(larger.pointSize() + points, 7, 28));
    for (QWidget* view : std::initializer_list<QWidget*>{m_table, m_lineage, m_curves})
        view->setFont(larger);
}

} // namespace culprit
