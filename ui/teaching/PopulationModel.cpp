#include "ui/teaching/PopulationModel.h"

#include "core/toolchain/PassCatalog.h"
#include "ui/models/Formulas.h"
#include "ui/models/Wording.h"
#include "ui/widgets/PageParts.h"

namespace culprit {

PopulationModel::PopulationModel(QObject* parent)
    : LiveTableModel({"#", tr("Fitness"), tr("Result"), tr("Origin"), tr("Passes (+ added)")}, parent) {}

void PopulationModel::setGeneration(Genealogy genealogy, int generation) {
    beginResetModel();
    m_genealogy = std::move(genealogy);
    m_rows = m_genealogy.generations().value(generation);
    endResetModel();
}

QStringList PopulationModel::passLabels(int row) const {
    const Genome& genome = m_rows[row].genome;
    const std::vector<bool> added = m_genealogy.addedIn(genome);
    QStringList labels;
    for (std::size_t position = 0; position < genome.size(); ++position)
        labels += (added[position] ? "+" : "") + withoutParameters(m_genealogy.passes()[genome[position]]);
    return labels;
}

QVariant PopulationModel::cell(int row, int column, int role) const {
    const Individual& individual = m_rows[row];
    if (role == Qt::DisplayRole)
        return text(row, column);
    if (role == Qt::ToolTipRole && column == FitnessColumn)
        return fitnessReason(individual);
    if (role == Qt::ToolTipRole && column == PassesColumn)
        return plainToolTip(text(row, PassesColumn));
    if (role == Qt::FontRole && individual.isElite && column != PassesColumn)
        return boldFont();
    return {};
}

QString PopulationModel::verdictText(RunVerdict verdict) {
    return QStringList{tr("✓ Passes"), tr("✗ Fails"), tr("✗ Other bug"), tr("? Undecided")}.at(
        static_cast<int>(verdict));
}

QString PopulationModel::birthText(const Individual& individual) {
    if (individual.isElite)
        return tr("★ Elite");
    if (individual.crossover)
        return tr("Crossover");
    return individual.edits.empty() ? tr("Copy") : tr("Mutation");
}

QString PopulationModel::fitnessReason(const Individual& individual) {
    if (individual.verdict == RunVerdict::Passes)
        return fitnessFormula(individual.overlap);
    return plainToolTip(tr("The fitness is 0, because only a sequence that passes can clear any code."));
}

QString PopulationModel::text(int row, int column) const {
    const Individual& individual = m_rows[row];
    switch (column) {
    case PlaceColumn:
        return QString::number(row + 1);
    case FitnessColumn:
        return scoreText(individual.fitness());
    case VerdictColumn:
        return verdictText(individual.verdict);
    case BirthColumn:
        return birthText(individual);
    default:
        return passLabels(row).join(' ');
    }
}

} // namespace culprit
