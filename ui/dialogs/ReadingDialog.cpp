#include "ui/dialogs/ReadingDialog.h"

#include "ui/models/Wording.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>

namespace culprit {

ReadingDialog::ReadingDialog(const Reading& reading, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("What was taken from the report"));
    resize(parent->size() * 0.7);
    auto* code = new QPlainTextEdit(reading.code);
    code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    code->setLineWrapMode(QPlainTextEdit::NoWrap);
    code->setTabChangesFocus(true);
    auto* arguments = new QLineEdit(argumentText(reading.arguments));
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Search again"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Arguments"), arguments);
    form->addRow(tr("&Code"), code);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, suffix = reading.suffix, code, arguments] {
        emit corrected({suffix, code->toPlainText(), QProcess::splitCommand(arguments->text())});
    });
}

} // namespace culprit
