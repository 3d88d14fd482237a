#include "ui/dialogs/CorrectionDialog.h"

#include "ui/models/Wording.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>

namespace culprit {

CorrectionDialog::CorrectionDialog(const Job& reading, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("What was taken from the report"));
    resize(parent->size() * 0.7);
    auto* code = new QPlainTextEdit(QString::fromUtf8(reading.input));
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
    connect(this, &QDialog::accepted, this, [this, reading, code, arguments] {
        emit corrected({code->toPlainText().toUtf8(), QProcess::splitCommand(arguments->text()), reading.tool,
                        reading.language});
    });
}

} // namespace culprit
