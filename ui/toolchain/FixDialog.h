#pragma once

#include "core/fix/FixCheck.h"
#include "core/fix/Overlay.h"

#include <QDialog>

class QComboBox;

namespace culprit {

class BuildTask;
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
    /// Shows the message of what `action` throws, and returns whether it finished.
    bool attempt(const std::function<void()>& action);
    void openSuspect();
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
    QComboBox* m_suspects;
    SourceView* m_editor;
    TextView* m_outcome;
    BuildTask* m_task;
};

} // namespace culprit
