#include "ui/toolchain/ToolchainModel.h"

#include <QLocale>

namespace culprit {

ToolchainModel::ToolchainModel(QObject* parent)
    : LiveTableModel({tr("Name"), tr("In use"), tr("State"), tr("Size"), tr("Made from")}, parent) {}

void ToolchainModel::setRows(std::vector<Row> rows) {
    replaceRows(m_rows, std::move(rows),
                [](const Row& left, const Row& right) { return left.spec.name == right.spec.name; });
}

void ToolchainModel::setChosen(const QString& name) {
    m_chosen = name;
    if (!m_rows.empty())
        emit dataChanged(index(0, UseColumn), index(rowCount() - 1, UseColumn));
}

int ToolchainModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ToolchainModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != CopyRole))
        return {};
    return cellText(m_rows[index.row()], role == CopyRole ? NameColumn : index.column());
}

QString ToolchainModel::cellText(const Row& row, int column) const {
    const ToolchainSpec& spec = row.spec;
    switch (column) {
    case NameColumn:
        return spec.name;
    case UseColumn:
        return spec.name == m_chosen ? tr("Yes") : QString();
    case StateColumn:
        return QStringList{tr("Not built"), tr("Partly built"), tr("Out of date"), tr("Ready"),
                           tr("Ready, tuned")}
            .at(static_cast<int>(row.state));
    case SizeColumn:
        return row.bytes > 0 ? QLocale().formattedDataSize(*row.bytes, 1, QLocale::DataSizeSIFormat)
                             : QString();
    default:
        const QString llvm = spec.checkout.isEmpty() ? tr("Packaged LLVM %1").arg(spec.release)
                                                     : tr("LLVM %1 in %2").arg(spec.release, spec.checkout);
        return spec.plugin.isEmpty() ? llvm : tr("%1, with the plugin %2").arg(llvm, spec.plugin);
    }
}

} // namespace culprit
