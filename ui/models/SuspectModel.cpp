#include "ui/models/SuspectModel.h"

#include "ui/models/Wording.h"

namespace culprit {

SuspectModel::SuspectModel(QObject* parent)
    : LiveTableModel({tr("Rank"), tr("Score"), tr("Suspect"), tr("Line")}, parent) {}

void SuspectModel::setRanking(std::shared_ptr<const Ranking> ranking) {
    if (ranking == m_ranking)
        return;
    // The parameter keeps the old rows alive until they are replaced.
    m_ranking.swap(ranking);
    replaceRows(m_suspects, listAtLevel(), [this](const Suspect& left, const Suspect& right) {
        return (m_level != Level::Lines || left.line == right.line) && left.function == right.function &&
               left.path == right.path;
    });
}

void SuspectModel::setLevel(Level level) {
    beginResetModel();
    m_level = level;
    m_suspects = listAtLevel();
    endResetModel();
}

int SuspectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_suspects.size());
}

QVariant SuspectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Suspect& item = suspect(index.row());
    const auto fullPlace = [&] {
        return QString("%1:%2 %3").arg(item.path, QString::number(item.line), item.function).trimmed();
    };
    switch (role) {
    case Qt::DisplayRole:
        return text(item, static_cast<Column>(index.column()));
    case Qt::ToolTipRole:
        return plainToolTip(fullPlace());
    case CopyRole:
        return fullPlace();
    case RelativeScoreRole:
        return item.score > 0 ? item.score / m_suspects.front().score : 0;
    default:
        return {};
    }
}

std::span<const Suspect> SuspectModel::listAtLevel() const {
    if (!m_ranking)
        return {};
    if (m_level == Level::Files)
        return m_ranking->files;
    return m_level == Level::Functions ? m_ranking->functions : m_ranking->lines;
}

QString SuspectModel::text(const Suspect& suspect, Column column) const {
    switch (column) {
    case RankColumn:
        return rankText(suspect);
    case ScoreColumn:
        return scoreText(suspect.score);
    case NameColumn:
        return m_level == Level::Files ? suspect.path : suspect.function;
    case PlaceColumn:
        return shortPlace(suspect.path, suspect.line);
    }
    return {};
}

} // namespace culprit
