#include "ui/models/SequenceModel.h"

#include "core/input/PassCatalog.h"
#include "ui/models/Wording.h"

namespace culprit {
namespace {

using Mark = MarkedPass::Mark;

constexpr int longestKeptRun = 6;

QString symbol(Mark mark) {
    if (mark == Mark::Kept)
        return {};
    return mark == Mark::Inserted ? "+" : "↔";
}

} // namespace

SequenceModel::SequenceModel(QObject* parent)
    : LiveTableModel({tr("Fitness"), tr("Gen."), tr("Passes (+ inserted, ↔ moved)")}, parent) {}

void SequenceModel::setSequences(std::vector<PassingSequence> sequences) {
    replaceRows(m_sequences, std::move(sequences),
                [](const auto& left, const auto& right) { return left.pipeline == right.pipeline; });
}

std::vector<MarkedPass> SequenceModel::labels(int row) const {
    const std::vector<MarkedPass>& passes = m_sequences[row].passes;
    std::vector<MarkedPass> shown;
    for (auto pass = passes.begin(); pass != passes.end();) {
        const auto changed =
            std::find_if(pass, passes.end(), [](const MarkedPass& next) { return next.mark != Mark::Kept; });
        if (changed - pass > longestKeptRun) {
            shown.push_back({tr("(%1 kept)").arg(changed - pass), Mark::Kept});
            pass = changed;
        } else {
            shown.push_back({symbol(pass->mark) + withoutParameters(pass->name), pass->mark});
            ++pass;
        }
    }
    return shown;
}

int SequenceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sequences.size());
}

QVariant SequenceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return text(index.row(), static_cast<Column>(index.column()));
    case Qt::ToolTipRole:
        return plainToolTip(m_sequences[index.row()].pipeline);
    case CopyRole:
        return m_sequences[index.row()].pipeline;
    default:
        return {};
    }
}

QString SequenceModel::text(int row, Column column) const {
    if (column == FitnessColumn)
        return scoreText(m_sequences[row].fitness);
    if (column == GenerationColumn)
        return QString::number(m_sequences[row].generation);
    QStringList names;
    for (const MarkedPass& label : labels(row))
        names += label.name;
    return names.join(' ');
}

} // namespace culprit
