#pragma once

#include "core/toolchain/Inventory.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

struct ToolchainRow {
    ToolchainSpec spec;
    ToolchainState state = ToolchainState::NotBuilt;
    /// Unset until it is measured.
    std::optional<qint64> bytes;
};

class ToolchainModel : public LiveTableModel<std::vector<ToolchainRow>> {
    Q_OBJECT

public:
    enum Column { NameColumn, UseColumn, StateColumn, SizeColumn, SourceColumn };

    explicit ToolchainModel(QObject* parent = nullptr);

    void setRows(std::vector<ToolchainRow> rows);
    void setChosen(const QString& name);

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;

    QString m_chosen;
};

} // namespace culprit
