#pragma once

#include "core/model/Snapshot.h"

#include <QDialog>

namespace culprit {

/// Shows the code and the arguments that were taken from a report, to be corrected.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(const Reading& reading, QWidget* parent);

signals:
    void corrected(const culprit::Reading& reading);
};

} // namespace culprit
