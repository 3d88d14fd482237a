#pragma once

#include "core/hunt/Hunt.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// A hunt's findings, in the order found.
class FindingModel : public LiveTableModel<std::vector<HuntFinding>> {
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

    void setFindings(const std::vector<HuntFinding>& findings) { replaceRows(findings, &HuntFinding::input); }

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;
    static QStringList cells(const HuntFinding& finding);
};

} // namespace culprit
