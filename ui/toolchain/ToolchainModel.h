#pragma once

#include "core/toolchain/Inventory.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

class ToolchainModel : public LiveTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, UseColumn, StateColumn, SizeColumn, SourceColumn };

    struct Row {
        ToolchainSpec spec;
        ToolchainState state = ToolchainState::NotBuilt;
        /// Unset until it is measured.
        std::optional<qint64> bytes;
    };

    explicit ToolchainModel(QObject* parent = nullptr);

    void setRows(std::vector<Row> rows);
    void setChosen(const QString& name);
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString cellText(const Row& row, int column) const;

    std::vector<Row> m_rows;
    QString m_chosen;
};

} // namespace culprit
