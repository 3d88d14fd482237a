#pragma once

#include "ui/widgets/ItemView.h"

namespace culprit {

/// A plain list with columns, in which the key for copying copies the current row.
class TableView : public ItemView<QTableView> {
public:
    explicit TableView(const QString& objectName);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace culprit
