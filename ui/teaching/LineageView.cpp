#include "ui/teaching/LineageView.h"

#include "core/toolchain/PassCatalog.h"
#include "ui/models/Wording.h"
#include "ui/teaching/PopulationModel.h"
#include "ui/widgets/Colours.h"

#include <QEvent>

namespace culprit {
namespace {

using Kind = GeneEdit::Kind;

const QString cutMark = "<b>✂</b> ";
/// More than anybody reads, and laying them all out would hold up the window.
constexpr std::size_t mostShownEdits = 60;

QString row(const QString& title, const QString& content) {
    return "<tr><td width='33%'>" + title + "</td><td width='67%'>" + content + "</td></tr>";
}

QString strong(const QString& text) {
    return "<b>" + text.toHtmlEscaped() + "</b>";
}

} // namespace

LineageView::LineageView() {
    setObjectName("lineage");
    setOpenLinks(false);

    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit parentChosen(link.path().toInt()); });
}

void LineageView::setIndividual(Genealogy genealogy, int generation, int place) {
    m_genealogy = std::move(genealogy);
    m_generation = generation;
    m_place = place;
    rebuild();
}

void LineageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void LineageView::rebuild() {
    const Generation generation = m_genealogy.generations().value(m_generation);
    if (m_place < 0 || m_place >= generation.size()) {
        clear();
        return;
    }
    const Individual& individual = generation[m_place];
    setHtml(QString("<table width='100%' cellpadding='3'  cellspacing='0'>") + ancestry(individual) +
            edits(individual) + resultRows(individual) + "</table>");
}

QString LineageView::ancestry(const Individual& individual) const {
    if (!individual.parent)
        return row(strong(tr("The failing sequence")), chips(m_genealogy.failing()));
    const Generation& parents = m_genealogy.generations()[m_generation - 1];
    const std::span parent(parents[*individual.parent].genome);
    const QString parentTitle = parentLink(tr("Parent"), *individual.parent);
    if (!individual.crossover)
        return row(parentTitle, chips(parent)) +
               (individual.isElite
                    ? row(strong(tr("★ Elite")), tr("It is among the fittest, so it survives unchanged."))
                    : row(strong(tr("Crossover")), tr("None this time.")));

    const auto [matePlace, cut, mateCut] = *individual.crossover;
    const std::span mate(parents[matePlace].genome);
    const QString head = chips(parent.first(cut), Tint::Own) + cutMark;
    const QString tail = chips(mate.subspan(mateCut), Tint::Mate);
    return row(parentTitle, head + chips(parent.subspan(cut), Tint::Dropped)) +
           row(parentLink(tr("Mate"), matePlace),
               chips(mate.first(mateCut), Tint::Dropped) + cutMark + tail) +
           row(strong(tr("Crossover")) + ' ' + tr("at point %1").arg(cut), head + tail);
}

QString LineageView::edits(const Individual& individual) const {
    if (individual.isElite)
        return {};
    QString rows;
    Genome genome = m_genealogy.beforeEdits(individual, m_generation);
    const std::size_t shown = std::min(individual.edits.size(), mostShownEdits);
    for (const GeneEdit& edit : std::span(individual.edits).first(shown)) {
        const QString title = editTitle(edit, genome);
        const QString lost = edit.adds() || edit.kind == Kind::Shift
                                 ? QString()
                                 : chips(std::span(genome).subspan(edit.position, 1), Tint::Dropped);
        edit.applyTo(genome);
        const std::size_t place = edit.kind == Kind::Shift ? edit.argument : edit.position;
        const std::size_t gained = edit.removes() ? 0 : 1;
        rows += row(title, around(genome, place, place + gained,
                                  lost + chips(std::span(genome).subspan(place, gained), Tint::Changed)));
    }
    if (shown < individual.edits.size())
        rows += row("…", tr("%1 more steps").arg(individual.edits.size() - shown));
    if (std::ranges::all_of(individual.edits, [](const GeneEdit& edit) { return edit.kind > Kind::Insert; }))
        rows.prepend(row(strong(tr("Mutation")), tr("None this time.")));
    return rows;
}

QString LineageView::resultRows(const Individual& individual) const {
    const Genome missing = m_genealogy.missingFrom(individual.genome);
    const QString constraint = missing.empty()
                                   ? tr("✓ Kept: it holds every pass of the failing sequence (%1).")
                                         .arg(m_genealogy.failing().size())
                                   : tr("✗ Broken: it lacks %1").arg(chips(missing, Tint::Changed));
    QString verdict = PopulationModel::verdictText(individual.verdict);
    if (individual.isRepeat)
        verdict += ' ' + tr("(known already, so not run again)");
    return row("<hr>", "<hr>") +
           row(strong(tr("Individual #%1").arg(m_place + 1)), chips(individual.genome)) +
           row(strong(tr("Constraint")), constraint) + row(strong(tr("Result")), verdict) +
           row(strong(tr("Fitness")), PopulationModel::fitnessReason(individual));
}

QString LineageView::editTitle(const GeneEdit& edit, const Genome& before) const {
    const QString name = nameOf(edit.adds() ? edit.argument : before[edit.position]);
    const QString mutation = strong(tr("Mutation")) + ' ';
    switch (edit.kind) {
    case Kind::Delete:
        return mutation + tr("deletes %1").arg(name);
    case Kind::Replace:
        return mutation + tr("replaces %1").arg(name);
    case Kind::Shift:
        return mutation +
               tr("shifts %1 from %2 to %3")
                   .arg(name, QString::number(edit.position + 1), QString::number(edit.argument + 1));
    case Kind::Insert:
        return mutation + tr("inserts %1").arg(name);
    case Kind::Restore:
        return strong(tr("Repair")) + ' ' + tr("puts back %1").arg(name);
    case Kind::Trim:
        return strong(tr("Length limit")) + ' ' + tr("drops %1").arg(name);
    }
    return {};
}

QString LineageView::parentLink(const QString& role, std::size_t place) const {
    const Individual& parent = m_genealogy.generations()[m_generation - 1][place];
    return QString("%1 <a href='%2' style='color:%3'>%4</a>")
        .arg(strong(role), QString::number(place), colours::coolInk(palette()).name(),
             tr("#%1, fitness %2").arg(place + 1).arg(scoreText(parent.fitness())));
}

QString LineageView::nameOf(Gene gene) const {
    // The joiner keeps a line from breaking inside a name.
    return withoutParameters(m_genealogy.passes()[gene]).toHtmlEscaped().replace('-', "-&#8288;");
}

QString LineageView::chips(std::span<const Gene> genes, Tint tint) const {
    constexpr std::size_t shownAtEachEnd = 8;
    if (genes.size() > 3 * shownAtEachEnd)
        return chips(genes.first(shownAtEachEnd), tint) +
               tr("… %1 more …").arg(genes.size() - 2 * shownAtEachEnd) + ' ' +
               chips(genes.last(shownAtEachEnd), tint);
    const auto on = [](const QColor& colour) { return "background-color:" + colour.name(); };
    const std::array styles{on(colours::rule(palette())),
                            "text-decoration:line-through;color:" + colours::mutedInk(palette()).name(),
                            on(colours::cool(palette())), on(colours::warm(palette(), 0.45)),
                            "font-weight:bold;" + on(colours::warm(palette(), 1))};
    QString html;
    for (const Gene gene : genes)
        html += QString("<span style='%1'>&nbsp;%2&nbsp;</span> ")
                    .arg(styles.at(static_cast<std::size_t>(tint)), nameOf(gene));
    return html;
}

QString LineageView::around(const Genome& genome, std::size_t first, std::size_t last,
                            const QString& focus) const {
    constexpr std::size_t shortSequence = 10;
    const std::size_t context = genome.size() <= shortSequence ? shortSequence : 2;
    const std::size_t before = std::min(first, context);
    const std::size_t after = std::min(genome.size() - last, context);
    return (before < first ? "… " : "") + chips(std::span(genome).subspan(first - before, before)) + focus +
           chips(std::span(genome).subspan(last, after)) + (last + after < genome.size() ? "…" : "");
}

} // namespace culprit
