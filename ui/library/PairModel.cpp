#include "ui/library/PairModel.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"

#include <QGuiApplication>

namespace culprit {

PairModel::PairModel(QObject* parent)
    : LiveTableModel(
          {tr("Suspect"), tr("Where"), tr("Rank A"), tr("Score A"), tr("Rank B"), tr("Score B"), tr("In B")},
          parent) {}

void PairModel::setPairs(std::shared_ptr<const SideBySide> comparison, Level level) {
    beginResetModel();
    m_comparison = std::move(comparison);
    m_level = level;
    m_rows = level == Level::Files       ? m_comparison->files
             : level == Level::Functions ? m_comparison->functions
                                         : m_comparison->lines;
    endResetModel();
}

QVariant PairModel::cell(int row, int column, int role) const {
    const SideBySide::Pair& pair = m_rows[row];
    const Suspect& suspect = pair.either();
    const int rise = pair.rise().value_or(0);
    switch (role) {
    case Qt::DisplayRole:
        return cellText(pair, column);
    case Qt::ToolTipRole:
        return plainToolTip((suspect.function + '\n' + suspect.path).trimmed());
    case Qt::ForegroundRole:
        if (column != MovementColumn || rise == 0)
            return {};
        return (rise > 0 ? colours::warmInk : colours::coolInk)(QGuiApplication::palette());
    case CopyRole:
        return suspect.path + ':' + QString::number(suspect.line);
    default:
        return {};
    }
}

QString PairModel::movementText(const SideBySide::Pair& pair) {
    const std::optional<int> rise = pair.rise();
    if (!rise)
        return pair.sides[0] ? tr("Not ranked") : tr("New");
    if (*rise == 0)
        return {};
    return (*rise > 0 ? tr("▲ up %1") : tr("▼ down %1")).arg(std::abs(*rise));
}

QString PairModel::cellText(const SideBySide::Pair& pair, int column) const {
    const Suspect& suspect = pair.either();
    const std::optional<Suspect>& side = pair.sides[column < RankBColumn ? 0 : 1];
    switch (column) {
    case NameColumn:
        return m_level == Level::Files ? suspect.path.section('/', -1) : suspect.function;
    case FileColumn:
        return m_level == Level::Files       ? suspect.path.section('/', 0, -2)
               : m_level == Level::Functions ? suspect.path.section('/', -1)
                                             : shortPlace(suspect.path, suspect.line);
    case RankAColumn:
    case RankBColumn:
        return side ? rankText(*side) : QString();
    case ScoreAColumn:
    case ScoreBColumn:
        return side ? scoreText(side->score) : QString();
    default:
        return movementText(pair);
    }
}

} // namespace culprit
