#include "ui/toolchain/ToolchainModel.h"

#include <QLocale>

namespace culprit {

ToolchainModel::ToolchainModel(QObject* parent)
    : LiveTableModel({tr("Name"), tr("In use"), tr("State"), tr("Size"), tr("Made from")}, parent) {}

void ToolchainModel::setRows(std::vector<ToolchainRow> rows) {
    replaceRows(std::move(rows), [](const ToolchainRow& row) { return row.spec.name; });
}

void ToolchainModel::setChosen(const QString& name) {
    m_chosen = name;
    if (!m_rows.empty())
        emit dataChanged(index(0, UseColumn), index(rowCount() - 1, UseColumn));
}

QVariant ToolchainModel::cell(int row, int column, int role) const {
    if (role != Qt::DisplayRole && role != CopyRole)
        return {};
    const auto& [spec, state, bytes] = m_rows[row];
    switch (role == CopyRole ? NameColumn : column) {
    case NameColumn:
        return spec.name;
    case UseColumn:
        return spec.name == m_chosen ? tr("Yes") : QString();
    case StateColumn:
        return QStringList{tr("Not built"), tr("Partly built"), tr("Out of date"), tr("Ready"),
                           tr("Ready, tuned")}
            .at(static_cast<int>(state));
    case SizeColumn:
        return bytes > 0 ? QLocale().formattedDataSize(*bytes, 1, QLocale::DataSizeSIFormat) : QString();
    default:
        const QString llvm = spec.checkout.isEmpty() ? tr("Packaged LLVM %1").arg(spec.release)
                                                     : tr("LLVM %1 in %2").arg(spec.release, spec.checkout);
        return spec.plugin.isEmpty() ? llvm : tr("%1, with the plugin %2").arg(llvm, spec.plugin);
    }
}

} // namespace culprit
