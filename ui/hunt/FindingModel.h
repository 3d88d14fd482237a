#pragma once

#include "core/hunt/Hunt.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// A hunt's findings, in the order found.
class FindingModel : public LiveTableModel {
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

    explicit FindingModel(QObject* parent);

    void setFindings(const std::vector<HuntFinding>& findings);
    [[nodiscard]] const HuntFinding& finding(int row) const { return m_findings[row]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    static QStringList cells(const HuntFinding& finding);

    std::vector<HuntFinding> m_findings;
};

} // namespace culprit
