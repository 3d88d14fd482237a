#pragma once

#include "core/model/Snapshot.h"

#include <QDialog>

namespace culprit {

/// Shows the code and the arguments that were taken from a report, to be corrected.
class CorrectionDialog : public QDialog {
    Q_OBJECT

public:
    CorrectionDialog(const Job& reading, QWidget* parent);

signals:
    void corrected(const culprit::Job& reading);
};

} // namespace culprit
