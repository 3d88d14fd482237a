#include "ui/frame/MenuBar.h"

#include "core/input/Examples.h"
#include "ui/dialogs/KeysDialog.h"
#include "ui/frame/Appearance.h"
#include "ui/frame/Workspace.h"
#include "ui/intake/Intake.h"
#include "ui/investigation/InvestigationActions.h"
#include "ui/investigation/InvestigationPage.h"
#include "ui/models/Wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

namespace culprit {

MenuBar::MenuBar(Workspace& workspace, Intake& intake, Appearance& appearance) : m_workspace(workspace) {
    addFileMenu(intake);

    QMenu* go = addMenu(tr("G&o"));
    for (const Page page : allPages)
        go->addAction(workspace.action(page));

    // While it is disabled, its keys are free for the other pages.
    QMenu* investigation = addMenu(tr("&Investigation"));
    workspace.investigation().addCommands(*investigation);
    const auto follow = [investigation](Page page) {
        investigation->setEnabled(page == Page::Investigation);
    };
    connect(&workspace, &Workspace::pageChanged, investigation, follow);
    follow(workspace.current());

    QMenu* view = addMenu(tr("&View"));
    workspace.investigation().addLayoutActions(*view);
    view->addSeparator();
    appearance.addMenus(*view);
    addHelpMenu();
}

void MenuBar::addFileMenu(Intake& intake) {
    QMenu* menu = addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, &intake, &Intake::chooseFile)->setObjectName("open");
    menu->addAction(tr("Queue a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                    [this] { m_workspace.queue({}); });
    menu->addAction(tr("&Paste report"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, &intake,
                    [&intake] { intake.startReport(QGuiApplication::clipboard()->text()); });
    QMenu* examples = menu->addMenu(tr("E&xamples"));
    for (const Example& example : bundledExamples())
        examples->addAction(translated(example).title, &intake,
                            [&intake, example] { intake.startExample(example); });
    menu->addSeparator();
    const InvestigationActions& commands = m_workspace.investigation().commands();
    menu->addActions({commands.exportAs, commands.saveCopy});
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void MenuBar::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Keyboard shortcuts"), Qt::Key_F1, this, &MenuBar::showKeys);
    menu->addAction(tr("Guided &tour"), &m_workspace, &Workspace::startTour);
    menu->addSeparator();
    menu->addAction(tr("&About Culprit"), this, &MenuBar::showAbout)->setObjectName("about");
}

void MenuBar::showKeys() {
    auto* dialog = new KeysDialog(window());
    for (const QAction* menu : actions())
        dialog->addGroup(menu->iconText(), menu->menu()->actions());
    for (const Page page : allPages)
        dialog->addGroup(Navigation::titleOf(page), m_workspace.widget(page)->findChildren<QAction*>());
    dialog->show();
}

void MenuBar::showAbout() {
    const QString text = tr("Culprit %1 shows where in LLVM an optimizer bug lives. It compares the failing "
                            "run with similar runs that pass, using the LocSeq, DiWi and RecBi methods.\n\n"
                            "It is free software under the GNU General Public License, version 3, and uses "
                            "Qt %2, QScintilla and LLVM.")
                             .arg(CULPRIT_VERSION, qVersion());
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Culprit"), text, QMessageBox::Close, window());
    box->setIconPixmap(window()->windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace culprit
