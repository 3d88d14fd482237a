#pragma once

#include "core/rank/Ranking.h"
#include "ui/models/LiveTableModel.h"

#include <memory>
#include <span>

namespace culprit {

/// One of a ranking's three lists.
class SuspectModel : public LiveTableModel {
    Q_OBJECT

public:
    enum class Level { Files, Functions, Lines };
    enum Column { RankColumn, ScoreColumn, NameColumn, PlaceColumn };
    /// The score as a fraction of the first row's.
    static constexpr int RelativeScoreRole = CopyRole + 1;

    explicit SuspectModel(QObject* parent = nullptr);

    /// `ranking` may be null.
    void setRanking(std::shared_ptr<const Ranking> ranking);
    void setLevel(Level level);
    [[nodiscard]] const Suspect& suspect(int row) const { return m_suspects[row]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    [[nodiscard]] std::span<const Suspect> listAtLevel() const;
    [[nodiscard]] QString text(const Suspect& suspect, Column column) const;

    std::shared_ptr<const Ranking> m_ranking;
    std::span<const Suspect> m_suspects;
    Level m_level = Level::Functions;
};

} // namespace culprit
