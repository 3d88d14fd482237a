#pragma once

#include <QMenuBar>

namespace culprit {

class Appearance;
class Intake;
class Workspace;

/// Every command of the window, with its keys.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(Workspace& workspace, Intake& intake, Appearance& appearance);

private:
    void addFileMenu(Intake& intake);
    void addHelpMenu();
    void showKeys();
    void showAbout();

    Workspace& m_workspace;
};

} // namespace culprit
