#pragma once

#include "core/triage/SideBySide.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// Suspects with their ranks and scores in two investigations.
class PairModel : public LiveTableModel<std::span<const SideBySide::Pair>> {
    Q_OBJECT

public:
    enum Column {
        NameColumn,
        FileColumn,
        RankAColumn,
        ScoreAColumn,
        RankBColumn,
        ScoreBColumn,
        MovementColumn
    };
    enum class Level { Files, Functions, Lines };

    explicit PairModel(QObject* parent = nullptr);

    void setPairs(std::shared_ptr<const SideBySide> comparison, Level level);

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;
    static QString movementText(const SideBySide::Pair& pair);
    [[nodiscard]] QString cellText(const SideBySide::Pair& pair, int column) const;

    /// Holds the rows.
    std::shared_ptr<const SideBySide> m_comparison;
    Level m_level = Level::Functions;
};

} // namespace culprit
