#pragma once

#include "core/fix/FixCheck.h"
#include "core/fix/Overlay.h"
#include "ui/work/ProgressTask.h"

#include <QDialog>

class QComboBox;

namespace culprit {

class SourceView;
class TextView;
struct SavedInvestigation;

/// An editor for the suspects' files, and the check of what was edited against every failing variant.
class FixDialog : public QDialog {
    Q_OBJECT

public:
    /// For an investigation that has ended with a ranking. It opens the best suspect that is not ruled out.
    FixDialog(const SavedInvestigation& investigation, const Toolchain& toolchain, QWidget* parent);

    void done(int result) override;

private:
    void changeEvent(QEvent* event) override;
    /// Shows the message of what `action` throws, and returns whether it finished.
    bool attempt(const std::function<void()>& action);
    void openSuspect();
    void load(const QByteArray& text, int line);
    [[nodiscard]] bool isModified() const;
    /// Gives the file and the editor each other's changes. Throws InputError if those conflict.
    void saveFile();
    void check();
    void savePatch();
    void dropEdits();
    void showReport(const FixReport& report);

    Snapshot m_snapshot;
    Toolchain m_toolchain;
    Overlay m_overlay;
    /// The file in the editor, on disk.
    QString m_file;
    /// What both held when they last agreed.
    QByteArray m_base;
    bool m_refusedToClose = false;
    QComboBox* m_suspects;
    SourceView* m_editor;
    TextView* m_result;
    ProgressTask m_task;
};

} // namespace culprit
