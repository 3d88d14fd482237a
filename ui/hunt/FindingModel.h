#pragma once

#include "core/hunt/Hunt.h"

#include <QAbstractTableModel>

namespace culprit {

/// A hunt's findings, in the order found.
class FindingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        IdColumn,
        KindColumn,
        PassColumn,
        SignatureColumn,
        SuspectColumn,
        HitsColumn,
        WriteUpColumn
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the selection if they extend the present ones.
    void setFindings(const std::vector<HuntFinding>& findings);
    [[nodiscard]] const HuntFinding& finding(int row) const { return m_findings[row]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    static QStringList cells(const HuntFinding& finding);

    std::vector<HuntFinding> m_findings;
};

} // namespace culprit
