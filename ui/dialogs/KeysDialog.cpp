#include "ui/dialogs/KeysDialog.h"

#include "ui/widgets/PageParts.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace culprit {

KeysDialog::KeysDialog(QWidget* parent) : QDialog(parent), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard shortcuts"));
    resize(fontMetrics().averageCharWidth() * 90, parent->height() * 4 / 5);
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Command"), tr("Keys")});
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(vbox({m_list, buttons}));
}

void KeysDialog::addGroup(const QString& title, const QList<QAction*>& actions) {
    auto* group = new QTreeWidgetItem(m_list, {withoutMnemonic(title)});
    group->setFont(0, boldFont(font()));
    for (const QAction* action : actions) {
        if (action->menu()) {
            addGroup(action->text(), action->menu()->actions());
        } else if (!action->shortcut().isEmpty() && !m_listed.contains(action)) {
            m_listed += action;
            new QTreeWidgetItem(group,
                                {withoutMnemonic(action->text()),
                                 QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        }
    }
    group->setExpanded(true);
    if (group->childCount() == 0)
        delete group;
}

} // namespace culprit
