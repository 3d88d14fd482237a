#pragma once

#include "core/triage/SideBySide.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// Suspects with their ranks and scores in two investigations.
class PairModel : public LiveTableModel {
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

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString movementText(const SideBySide::Pair& pair);
    [[nodiscard]] const std::vector<SideBySide::Pair>& pairs() const;
    [[nodiscard]] QString cellText(const SideBySide::Pair& pair, int column) const;

    std::shared_ptr<const SideBySide> m_comparison = std::make_shared<const SideBySide>();
    Level m_level = Level::Functions;
};

} // namespace culprit
