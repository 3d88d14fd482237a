#include "ui/dialogs/ExportDialog.h"

#include "core/export/Export.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "ui/text/EngineText.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace culprit {

ExportDialog::ExportDialog(const QJsonObject& investigation, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    resize(parent->size() * 0.8);
    auto* formats = new QComboBox;
    formats->setAccessibleName(tr("Format"));
    auto* preview = new QPlainTextEdit;
    preview->setAccessibleName(tr("Preview"));
    preview->setReadOnly(true);
    preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox;
    connect(buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text); });
    connect(buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &ExportDialog::save);
    connect(buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), formats);
    form->addRow(preview);
    form->addRow(buttons);
    connect(formats, &QComboBox::currentIndexChanged, this, [this, investigation, preview](int index) {
        m_suffix = exportFormats()[index].suffix;
        m_text.clear();
        try {
            m_text = exportAs(exportFormats()[index], investigation);
        } catch (const Error& error) {
            preview->setPlaceholderText(error.message());
        }
        preview->setPlainText(m_text);
    });
    for (const ExportFormat& format : exportFormats())
        formats->addItem(format.name);
}

void ExportDialog::save() {
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), "culprit." + m_suffix);
    try {
        if (!path.isEmpty())
            writeFile(path, m_text.toUtf8());
    } catch (const Error& error) {
        QMessageBox::warning(this, windowTitle(), Qt::convertFromPlainText(translated(error.message())));
    }
}

} // namespace culprit
