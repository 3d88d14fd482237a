#pragma once

#include <QDialog>
#include <QJsonObject>

namespace culprit {

/// Previews an investigation in each export format, to be copied or saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const QJsonObject& investigation, QWidget* parent);

private:
    void save();

    QString m_text;
    QString m_suffix;
};

} // namespace culprit
