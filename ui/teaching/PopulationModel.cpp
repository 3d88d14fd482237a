#include "ui/teaching/PopulationModel.h"

#include "core/toolchain/PassCatalog.h"
#include "ui/models/Formulas.h"
#include "ui/models/Wording.h"

#include <QFont>

namespace culprit {

PopulationModel::PopulationModel(QObject* parent)
    : LiveTableModel({"#", tr("Fitness"), tr("Result"), tr("Origin"), tr("Passes (+ added)")}, parent) {}

void PopulationModel::setGeneration(Genealogy genealogy, int generation) {
    beginResetModel();
    m_genealogy = std::move(genealogy);
    m_individuals = m_genealogy.generations().value(generation);
    endResetModel();
}

QStringList PopulationModel::passLabels(int row) const {
    const Genome& genome = m_individuals[row].genome;
    const std::vector<bool> added = m_genealogy.addedIn(genome);
    QStringList labels;
    for (std::size_t position = 0; position < genome.size(); ++position)
        labels += (added[position] ? "+" : "") + withoutParameters(m_genealogy.passes()[genome[position]]);
    return labels;
}

int PopulationModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_individuals.size());
}

QVariant PopulationModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Individual& individual = m_individuals[index.row()];
    if (role == Qt::DisplayRole)
        return text(index.row(), index.column());
    if (role == Qt::ToolTipRole && index.column() == FitnessColumn)
        return fitnessReason(individual);
    if (role == Qt::ToolTipRole && index.column() == PassesColumn)
        return plainToolTip(text(index.row(), PassesColumn));
    if (role == Qt::FontRole && individual.isElite && index.column() != PassesColumn) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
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
    const Individual& individual = m_individuals[row];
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
