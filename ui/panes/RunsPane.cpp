#include "ui/panes/RunsPane.h"

#include "core/input/Pipeline.h"
#include "ui/models/RunModel.h"
#include "ui/models/Wording.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"
#include "ui/widgets/Delegates.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/TextView.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>

namespace culprit {
namespace {

using enum Span::Style;

/// The item "all" has no data.
template <typename Enum>
std::optional<Enum> choiceOf(const QComboBox& box) {
    const QVariant data = box.currentData();
    return data.isValid() ? std::optional(static_cast<Enum>(data.toInt())) : std::nullopt;
}

void selectNext(QComboBox& box) {
    box.setCurrentIndex((box.currentIndex() + 1) % box.count());
}

} // namespace

RunsPane::RunsPane(const Session& session, Selection& selection)
    : Pane(tr("Runs")), m_session(session), m_model(new RunModel(this)), m_table(new TableView("runs")),
      m_details(new TextView("runDetails", tr("How the selected run differs from the failing one"))),
      m_splitter(new QSplitter), m_verdicts(comboBox("runVerdicts", tr("Verdict of the runs to list"))),
      m_kinds(comboBox("runKinds", tr("Kind of the runs to list"), {tr("Any kind")})),
      m_count(plainLabel("runCount", Qt::AlignRight)) {
    for (const RunVerdict verdict :
         {RunVerdict::Passes, RunVerdict::SameFailure, RunVerdict::OtherFailure, RunVerdict::Undecided})
        m_verdicts->addItem(RunModel::verdictText(verdict), static_cast<int>(verdict));
    m_verdicts->addItem(tr("Any verdict"));
    m_kinds->addItem(tr("Sequences"), static_cast<int>(Origin::Sequence));
    m_kinds->addItem(tr("Programs"), static_cast<int>(Origin::Program));
    m_kinds->addItem(tr("Forced branches"), static_cast<int>(Origin::Branch));
    for (QComboBox* box : {m_verdicts, m_kinds}) {
        addToHeader(box);
        connect(box, &QComboBox::currentIndexChanged, this, &RunsPane::invalidate);
    }
    addToHeader(m_count, 1);

    setUpTable();
    m_details->hide();
    m_splitter->addWidget(m_table);
    m_splitter->addWidget(m_details);
    m_splitter->setFocusProxy(m_table);
    setBody(m_splitter);

    addCommand("nextVerdict", tr("Runs with the next verdict"), Qt::CTRL | Qt::Key_6, [this] {
        reveal();
        selectNext(*m_verdicts);
    });
    addCommand("nextKind", tr("Runs of the next kind"), Qt::CTRL | Qt::Key_7, [this] {
        reveal();
        selectNext(*m_kinds);
    });
    QAction* copy = addCommand("copyRun", tr("Copy the run's passes or program"), QKeySequence::Copy,
                               [this] { m_table->copyCurrentRow(); });
    copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_table->addAction(copy);
    connect(m_details, &TextView::sourceRequested, &selection, &Selection::showSource);
    connect(&session, &Session::changed, this, &RunsPane::invalidate);
}

void RunsPane::setUpTable() {
    m_table->setAccessibleName(tr("Runs"));
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(RunModel::SimilarityColumn,
                                      new BarDelegate(BarDelegate::Tone::Cool, this));
    m_table->setItemDelegateForColumn(RunModel::ChangeColumn, new SpansDelegate(this));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->headings()->setObjectName("runHeadings");
    m_table->headings()->setStretchLastSection(true);
    m_table->headings()->setSectionsClickable(true);
    m_table->headings()->setSortIndicator(RunModel::SimilarityColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    m_table->fitColumn(RunModel::NumberColumn, "000000");
    m_table->fitColumn(RunModel::VerdictColumn, RunModel::verdictText(RunVerdict::OtherFailure));
    m_table->fitColumn(RunModel::SimilarityColumn, scoreText(1));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        describeSelectedRun();
        m_details->scrollToTop();
    });
}

void RunsPane::resizeEvent(QResizeEvent* event) {
    Pane::resizeEvent(event);
    m_splitter->setOrientation(width() > 2 * height() ? Qt::Horizontal : Qt::Vertical);
}

void RunsPane::refresh() {
    const RunModel::Filter filter{choiceOf<RunVerdict>(*m_verdicts), choiceOf<Origin>(*m_kinds)};
    m_model->show(m_session.snapshot(), filter);
    m_table->setColumnHidden(RunModel::NumberColumn, !m_model->basis());
    m_table->setColumnHidden(RunModel::VerdictColumn, filter.verdict.has_value());
    m_table->setPlaceholder(whyEmpty());
    const QString count = m_model->basis() ? tr("%L1 of %L2 runs") : tr("%L1 of the %L2 fittest sequences");
    m_count->setText(m_model->runCount() == 0 ? QString()
                                              : count.arg(m_model->rowCount()).arg(m_model->runCount()));
    // The lines are put in order again only at the end, so that none moves under the pointer.
    if (!m_table->selectionModel()->hasSelection() ||
        (!m_session.isBusy() && m_ranking != m_session.snapshot().ranking))
        describeSelectedRun();
}

QString RunsPane::whyEmpty() const {
    if (m_model->runCount() > 0)
        return tr("No run has this verdict and kind.");
    if (m_session.isBusy())
        return tr("Runs appear once the search has begun.");
    return m_session.snapshot().totals.evaluations > 0 ? tr("This investigation was saved without its runs.")
                                                       : tr("No runs were made.");
}

void RunsPane::describeSelectedRun() {
    const QModelIndexList selected = m_table->selectionModel()->selectedIndexes();
    m_comparison.cancel();
    if (m_details->isHidden() != selected.isEmpty()) {
        m_details->setHidden(selected.isEmpty());
        // Sizes beyond the room there is are scaled down in proportion.
        m_splitter->setSizes({10'000, 10'000});
    }
    if (selected.isEmpty())
        return;
    const int row = selected.first().row();
    const std::shared_ptr<const Run> run = m_model->run(row);
    Spans heading{{RunModel::verdictText(run->verdict) + ' ', Strong}};
    heading += proseSpans(run->description.translated());
    if (const std::vector<PassChange> passes = m_model->passes(row); !passes.empty())
        heading += Spans{{"\n"}} + passSpans(passes, maxPipelinePasses);
    m_details->setSpans(heading);
    m_ranking = m_session.snapshot().ranking;
    if (!m_model->basis())
        return;
    m_comparison.replace(
        [run, basis = m_model->basis(), ranking = m_ranking](const std::stop_token&) {
            const QString diff =
                run->origin == Origin::Program ? basis->diffOf(basis->variantOf(*run)) : QString();
            return diffSpans(diff) + skippedLines(*run, *basis, ranking.get());
        },
        [this, heading](const Spans& rest) { m_details->setSpans(heading + rest); },
        [this, heading](const Message& error) {
            m_details->setSpans(heading + Spans{{'\n' + error.translated(), Muted}});
        });
}

Spans RunsPane::skippedLines(const Run& run, const RunBasis& basis, const Ranking* ranking) {
    constexpr std::size_t mostLines = 100;
    if (!isEvidence(run.verdict))
        return {};
    QHash<std::pair<QStringView, int>, double> scores;
    for (const Suspect& line : ranking ? std::span(ranking->lines) : std::span<const Suspect>()) {
        double& score = scores[{line.path, line.line}];
        score = std::max(score, line.score);
    }
    const auto scoreOf = [&](const SourcePlace& place) { return scores.value({place.path, place.line}); };
    std::vector<SourcePlace> lines = basis.linesSkippedBy(run);
    if (lines.empty())
        return {{'\n' + tr("It executed every ranked line that the failing run did."), Muted}};
    std::ranges::sort(lines, {}, [&](const SourcePlace& place) {
        return std::tuple(-scoreOf(place), QStringView(place.path), place.line);
    });

    Spans spans{{'\n' + tr("Lines that only the failing run executed: %L1").arg(lines.size()), Section}};
    for (const SourcePlace& place : lines | std::views::take(mostLines))
        spans += Spans{{'\n' + scoreText(scoreOf(place)).leftJustified(8), Code}} + placeSpans(place);
    if (lines.size() > mostLines)
        spans += {'\n' + tr("(%L1 less suspicious ones)").arg(lines.size() - mostLines), Muted};
    return spans;
}

} // namespace culprit
