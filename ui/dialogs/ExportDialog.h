#pragma once

#include "core/model/SavedInvestigation.h"
#include "ui/work/JobQueue.h"

#include <QDialog>

class QPlainTextEdit;

namespace culprit {

struct ExportFormat;

/// Previews an investigation in each export format, to be copied or saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const SavedInvestigation& investigation, QWidget* parent);

private:
    void showFormat(const ExportFormat& format);
    /// Without text, the reason is shown.
    void showText(const QString& text, const QString& reason);
    void save();

    SavedInvestigation m_investigation;
    QPlainTextEdit* m_preview;
    QPushButton* m_copy;
    QPushButton* m_save;
    QString m_text;
    QString m_suffix;
    JobQueue m_writer;
};

} // namespace culprit
