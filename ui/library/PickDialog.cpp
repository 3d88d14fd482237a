#include "ui/library/PickDialog.h"

#include "ui/library/EntryList.h"
#include "ui/widgets/PageParts.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace culprit {

PickDialog::PickDialog(const QString& storePath, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Choose an investigation"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(900, 480);
    auto* list = new EntryList(tr("&Investigations"), storePath);
    QLabel* file = paragraph("pickedFile");
    const auto pick = [this, list](qint64 id) {
        if (!isVisible())
            return;
        accept();
        emit picked({list->storePath(), id});
    };
    QPushButton* other = pushButton("pickFile", tr("From another &file…"), this, [this, list, file] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Open saved investigations"), {},
            tr("Saved investigations (*.%1 *.db);;All files (*)").arg(Store::fileSuffix));
        if (path.isEmpty())
            return;
        list->setStore(path);
        showText(file, path);
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->addButton(other, QDialogButtonBox::ResetRole);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);

    setLayout(vbox({{list, 1}, file, buttons}));
    list->table()->setFocus();
    connect(list, &EntryList::activated, this, pick);
    connect(list, &EntryList::selectionChanged, ok,
            [list, ok] { ok->setEnabled(!list->selected().empty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, [list, pick] {
        for (const Store::Entry& entry : list->selected())
            pick(entry.id);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace culprit
