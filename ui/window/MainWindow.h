#pragma once

#include "ui/frame/Appearance.h"
#include "ui/frame/PageStates.h"
#include "ui/intake/Draft.h"
#include "ui/intake/Intake.h"
#include "ui/session/Session.h"

#include <QMainWindow>

namespace culprit {

class Workspace;

/// Holds what outlasts the widgets, which are made again when the language changes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& path) { m_intake.open(path); }
    void start(const QString& path, const QStringList& arguments,
               std::optional<ToolKind> tool = std::nullopt) {
        m_intake.start(path, arguments, tool);
    }

    [[nodiscard]] const Session& session() const { return m_session; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void makeWidgets();
    void retranslate();
    void updateTitle();

    Appearance m_appearance;
    /// Outlives the session, whose threads read it.
    std::optional<ScratchFolder> m_scratch;
    Session m_session;
    Draft m_draft;
    Intake m_intake;
    PageStates m_states{Selection(m_session)};
    Workspace* m_workspace = nullptr;
};

} // namespace culprit
