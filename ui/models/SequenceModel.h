#pragma once

#include "core/search/SequenceProgress.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// The fittest passing sequences.
class SequenceModel : public LiveTableModel {
    Q_OBJECT

public:
    enum Column { FitnessColumn, GenerationColumn, PassesColumn };

    explicit SequenceModel(QObject* parent = nullptr);

    void setSequences(std::vector<PassingSequence> sequences);

    /// A row's passes as shown: "+" before an inserted one, "↔" before a moved one, and a count in place
    /// of a long run of kept ones.
    [[nodiscard]] std::vector<MarkedPass> labels(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    [[nodiscard]] QString text(int row, Column column) const;

    std::vector<PassingSequence> m_sequences;
};

} // namespace culprit
