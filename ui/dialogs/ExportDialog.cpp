#include "ui/dialogs/ExportDialog.h"

#include "core/export/Export.h"
#include "core/support/Error.h"
#include "core/support/Files.h"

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

ExportDialog::ExportDialog(const SavedInvestigation& investigation, QWidget* parent)
    : QDialog(parent), m_investigation(investigation), m_preview(new QPlainTextEdit),
      m_copy(new QPushButton(tr("&Copy"))), m_save(new QPushButton(tr("&Save…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    resize(parent->size() * 0.8);
    auto* formats = new QComboBox;
    formats->setAccessibleName(tr("Format"));
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setReadOnly(true);
    m_preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox;
    for (QPushButton* button : {m_copy, m_save})
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_text); });
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), formats);
    form->addRow(m_preview);
    form->addRow(buttons);
    connect(formats, &QComboBox::currentIndexChanged, this,
            [this](int index) { showFormat(exportFormats()[index]); });
    for (const ExportFormat& format : exportFormats())
        formats->addItem(format.name);
}

void ExportDialog::showFormat(const ExportFormat& format) {
    m_suffix = format.suffix;
    showText({}, tr("Writing…"));
    m_writer.replace([this, format](const std::stop_token&) { return exportAs(format, m_investigation); },
                     [this](const QString& text) { showText(text, {}); },
                     [this](const Message& error) { showText({}, error.translated()); });
}

void ExportDialog::showText(const QString& text, const QString& reason) {
    // Laying out more than this would stall the window.
    constexpr qsizetype longest = 50'000;
    m_text = text;
    m_preview->setPlaceholderText(reason);
    m_preview->setPlainText(text.size() > longest
                                ? text.left(longest) + "…\n\n" +
                                      tr("The preview ends here. Copy and Save take the whole text.")
                                : text);
    for (QPushButton* button : {m_copy, m_save})
        button->setEnabled(!text.isEmpty());
}

void ExportDialog::save() {
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), "culprit." + m_suffix);
    try {
        if (!path.isEmpty())
            writeFile(path, m_text.toUtf8());
    } catch (const Error& error) {
        QMessageBox::warning(this, windowTitle(), Qt::convertFromPlainText(error.message().translated()));
    }
}

} // namespace culprit
