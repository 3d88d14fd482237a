#pragma once

#include "core/store/StoreReference.h"

#include <QDialog>

namespace culprit {

/// Asks for one investigation, from a store or from any other file.
class PickDialog : public QDialog {
    Q_OBJECT

public:
    PickDialog(const QString& storePath, QWidget* parent);

signals:
    void picked(const culprit::StoreReference& reference);
};

} // namespace culprit
