#include "ui/library/ComparePage.h"

#include "core/store/Store.h"
#include "core/support/Error.h"
#include "ui/library/FactTree.h"
#include "ui/library/PairModel.h"
#include "ui/library/PickDialog.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/PageParts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QSplitter>

namespace culprit {
namespace {

QString letterOf(int side) {
    return side == 0 ? "A" : "B";
}

/// What one side's card says.
struct Caption {
    std::optional<qint64> id;
    QString input;
    /// Or why it cannot be loaded.
    Message conclusion;
};

struct Loaded {
    std::array<Caption, 2> captions;
    std::shared_ptr<const SideBySide> comparison = std::make_shared<const SideBySide>();
};

Loaded loadBoth(const ComparedPair& references) {
    Loaded loaded;
    std::vector<SavedInvestigation> both;
    for (const int side : {0, 1})
        try {
            if (!references[side])
                continue;
            const SavedInvestigation& saved = both.emplace_back(load(*references[side]));
            loaded.captions[side] = {saved.snapshot.id, saved.request.inputName().section('/', -1),
                                     saved.snapshot.message};
        } catch (const InputError& error) {
            loaded.captions[side].conclusion = error.message();
        }
    SideBySide comparison = both.size() == 2 ? compare(both[0], both[1]) : SideBySide();
    // The facts are in the JSON's English.
    for (SideBySide::Fact& fact : comparison.failure)
        for (const int side : {0, 1})
            if (const std::optional<Failure>& failure = both[side].snapshot.failure; fact.name == "signature")
                fact.values[side] = failure ? describe(failure->signature).translated() : QString();
    loaded.comparison = std::make_shared<const SideBySide>(std::move(comparison));
    return loaded;
}

} // namespace

ComparePage::ComparePage(ComparedPair& references)
    : m_references(references), m_withEqual(new QCheckBox(tr("Also what is the same"))),
      m_facts(new FactTree), m_chart(new Chart("bothCurves")),
      m_curvesTitle(sectionTitle(tr("&Jaccard fitness"), m_chart)), m_export(m_chart->makeExportButton()),
      m_noCurves(paragraph("noCurves")),
      m_level(comboBox("pairLevel", tr("Level"), {tr("Files"), tr("Functions"), tr("Lines")})),
      m_pairs(new PairModel(this)), m_table(new TableView("pairs")) {
    QLayout* cards = hbox({{sideCard(0), 1}, {sideCard(1), 1}});
    QSplitter* halves = split(Qt::Horizontal, factsAndCurves(), suspects(), 40);
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(12);
    setLayout(vbox({pageTitle(tr("Compare two investigations")), cards, {halves, 1}}, {pageMargins}));
    connect(m_withEqual, &QCheckBox::toggled, this,
            [this](bool on) { m_facts->setFacts(*m_comparison, on); });
    connect(m_level, &QComboBox::currentIndexChanged, this, &ComparePage::showComparison);
    showComparison();
    reload();
}

void ComparePage::compare(const StoreReference& first, const StoreReference& second) {
    m_references = {first, second};
    reload();
}

QWidget* ComparePage::sideCard(int side) {
    const QString letter = letterOf(side);
    Side& parts = m_sides[side];
    parts.title = plainLabel("title" + letter);
    parts.title->setText(tr("None chosen"));
    parts.conclusion = paragraph("conclusion" + letter);
    parts.open = pushButton("open" + letter, tr("Open %1").arg(letter), this, [this, side] {
        emit openRequested(m_references[side]->storePath, *m_references[side]->id);
    });
    parts.open->setEnabled(false);
    QPushButton* choose =
        pushButton("pick" + letter, tr("Choose %1…").arg(letter), this, [this, side] { pick(side); });
    QLayout* row = hbox({sectionTitle(letter), {parts.title, 1}, choose, parts.open}, {.spacing = 8});
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setLayout(vbox({row, parts.conclusion, spring()}));
    return card;
}

QWidget* ComparePage::factsAndCurves() {
    m_withEqual->setObjectName("withEqual");
    m_chart->setAxes({.title = tr("Generation"), .from = 0, .isWhole = true}, {.from = 0, .to = 1});
    QLayout* factsHeader = hbox({{sectionTitle(tr("What &differs"), m_facts), 1}, m_withEqual});
    QLayout* curvesHeader = hbox({{m_curvesTitle, 1}, m_export});
    return widgetWith(vbox({factsHeader, {m_facts, 1}, curvesHeader, {m_chart, 1}, m_noCurves}, {noMargins}));
}

QWidget* ComparePage::suspects() {
    m_level->setCurrentIndex(static_cast<int>(PairModel::Level::Functions));
    m_table->setModel(m_pairs);
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->fitColumn(PairModel::FileColumn, "InstructionCombining.cpp");
    for (const int column :
         {PairModel::RankAColumn, PairModel::ScoreAColumn, PairModel::RankBColumn, PairModel::ScoreBColumn})
        m_table->fitColumn(column, "000–000");
    m_table->fitColumn(PairModel::MovementColumn, "▼ down 000");
    m_table->horizontalHeader()->setSectionResizeMode(PairModel::NameColumn, QHeaderView::Stretch);
    QLayout* header = hbox({{sectionTitle(tr("S&uspects"), m_table), 1}, m_level});
    return widgetWith(vbox({header, m_table}, {noMargins}));
}

void ComparePage::pick(int side) {
    auto* dialog = new PickDialog(Store::defaultPath(), this);
    connect(dialog, &PickDialog::picked, this, [this, side](const StoreReference& reference) {
        m_references[side] = reference;
        reload();
    });
    dialog->open();
}

void ComparePage::reload() {
    const auto conclude = [this](const Loaded& loaded) {
        for (const int side : {0, 1}) {
            Side& parts = m_sides[side];
            const auto& [id, input, conclusion] = loaded.captions[side];
            QString title = m_references[side] ? tr("It cannot be loaded") : tr("None chosen");
            if (id) {
                m_references[side]->id = id;
                title = tr("%1, investigation %2").arg(input, QString::number(*id));
                if (m_references[side]->storePath != Store::defaultPath())
                    title = tr("%1 in %2").arg(title, QFileInfo(m_references[side]->storePath).fileName());
            }
            parts.title->setText(title);
            parts.open->setEnabled(id.has_value());
            showText(parts.conclusion, conclusion.translated());
        }
        m_comparison = loaded.comparison;
        showComparison();
    };
    for (const Side& side : m_sides)
        side.open->setEnabled(false);
    m_jobs.replace(
        [references = m_references](const std::stop_token&) { return loadBoth(references); }, conclude,
        [conclude](const Message& message) { conclude({{Caption{.conclusion = message}, Caption()}}); });
}

void ComparePage::showComparison() {
    const bool hasBoth = !m_comparison->settings.empty();
    m_facts->setFacts(*m_comparison, m_withEqual->isChecked());
    m_pairs->setPairs(m_comparison, static_cast<PairModel::Level>(m_level->currentIndex()));
    m_table->setPlaceholder(!hasBoth ? tr("Choose A and B.")
                            : m_comparison->functions.empty()
                                ? tr("Neither has a ranking.")
                                : tr("Lines cannot be matched between versions of LLVM."));
    std::vector<Chart::Series> curves;
    for (const int side : {0, 1}) {
        Chart::Series best{tr("%1, best").arg(letterOf(side))};
        Chart::Series mean{tr("%1, mean").arg(letterOf(side))};
        for (const FitnessPoint& point : m_comparison->fitness[side]) {
            best.points.emplace_back(point.generation, point.best);
            mean.points.emplace_back(point.generation, point.mean);
        }
        if (!best.points.isEmpty())
            curves.insert(curves.end(), {best, mean});
    }
    m_curvesTitle->setVisible(hasBoth);
    m_chart->setVisible(!curves.empty());
    m_export->setVisible(!curves.empty());
    showText(m_noCurves, curves.empty() && hasBoth
                             ? tr("Neither searched pass sequences, so there are no curves.")
                             : QString());
    m_chart->setSeries(std::move(curves));
}

} // namespace culprit
