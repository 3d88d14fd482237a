#include "ui/toolchain/AddToolchainDialog.h"

#include "ui/widgets/PageParts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace culprit {

AddToolchainDialog::AddToolchainDialog(QStringList taken, QWidget* parent)
    : QDialog(parent), m_taken(std::move(taken)), m_form(new QFormLayout),
      m_kind(comboBox(
          "kind", {},
          {tr("A packaged release"), tr("My checkout of LLVM and its build"), tr("My pass plugin")})),
      m_release(new QSpinBox), m_name(new QLineEdit), m_base(comboBox({}, {}, m_taken)),
      m_advice(paragraph("addAdvice")), m_problem(paragraph("addProblem")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Add a toolchain"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_release->setObjectName("release");
    m_release->setMinimum(llvmRelease.toInt());
    for (int release = m_release->minimum(); release <= m_release->maximum(); ++release)
        if (QFile::exists(stockPrefix(QString::number(release))))
            m_release->setValue(release);
    m_name->setObjectName("name");
    m_form->addRow(tr("&Made from:"), m_kind);
    m_form->addRow(tr("&Release:"), m_release);
    m_form->addRow(tr("&Name:"), m_name);
    m_form->addRow(tr("&Based on:"), m_base);
    m_source = addPathRow("source", tr("&Checkout:"), Target::Folder);
    m_llvmConfig = addPathRow("llvmConfig", tr("&llvm-config:"), Target::File);
    m_plugin = addPathRow("plugin", tr("&Plugin source:"), Target::Either);
    m_buttons->addButton(tr("Check and build"), QDialogButtonBox::AcceptRole)->setObjectName("checkAndBuild");
    m_problem->setFont(boldFont());
    setLayout(vbox({m_form, m_advice, m_problem, spring(), m_buttons}, {.spacing = 12}));
    resize(100 * fontMetrics().averageCharWidth(), 22 * fontMetrics().height());

    connect(m_kind, &QComboBox::currentIndexChanged, this, &AddToolchainDialog::showKind);
    connect(m_release, &QSpinBox::valueChanged, this, &AddToolchainDialog::showKind);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &AddToolchainDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showKind();
}

void AddToolchainDialog::accept() {
    const ToolchainWish wished = wish();
    if (m_kind->currentIndex() != Release && m_taken.contains(wished.name)) {
        showText(m_problem, tr("There is a toolchain named %1 already.").arg(wished.name));
        return;
    }
    if (wished.source == QString() || wished.llvmConfig == QString() || wished.plugin == QString()) {
        showText(m_problem, tr("A path is missing."));
        return;
    }
    m_buttons->setEnabled(false);
    m_jobs.run(
        [this, wished](const std::stop_token&) {
            return [this, spec = vet(wished)] {
                if (!isVisible())
                    return;
                QDialog::accept();
                emit vetted(spec);
            };
        },
        [this](const Message& error) {
            m_buttons->setEnabled(true);
            showText(m_problem, error.translated());
        });
}

QLineEdit* AddToolchainDialog::addPathRow(const QString& objectName, const QString& label, Target target) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(withoutMnemonic(label));
    QLayout* parts = hbox({field}, {noMargins});
    QWidget* row = widgetWith(parts);
    const auto fill = [field](const QString& path) {
        if (!path.isEmpty())
            field->setText(path);
    };
    if (target != Target::Folder)
        parts->addWidget(
            pushButton({}, tr("File…"), this, [this, fill] { fill(QFileDialog::getOpenFileName(this)); }));
    if (target != Target::File)
        parts->addWidget(pushButton({}, tr("Folder…"), this,
                                    [this, fill] { fill(QFileDialog::getExistingDirectory(this)); }));
    row->setFocusProxy(field);
    m_form->addRow(label, row);
    return field;
}

void AddToolchainDialog::showKind() {
    const int kind = m_kind->currentIndex();
    m_form->setRowVisible(m_release, kind == Release);
    m_form->setRowVisible(m_name, kind != Release);
    m_form->setRowVisible(m_base, kind == Plugin);
    m_form->setRowVisible(m_source->parentWidget(), kind == Checkout);
    m_form->setRowVisible(m_llvmConfig->parentWidget(), kind == Checkout);
    m_form->setRowVisible(m_plugin->parentWidget(), kind != Release);
    m_plugin->setPlaceholderText(kind == Checkout ? tr("Optional") : QString());
    const QStringList advice{tr("It needs the packages llvm-%1-dev and clang-%1. The source comes from this "
                                "computer's apt mirrors.")
                                 .arg(m_release->value()),
                             tr("The checkout is only read, and your edits to it are picked up at every use. "
                                "Give the llvm-config of its build tree or install prefix, where the targets "
                                "opt, llvm-config and LLVMOrcJIT must be built."),
                             tr("One .cpp file, or a folder whose .cpp files all belong to the plugin. It is "
                                "linked in, and its lines are ranked with LLVM's.")};
    showText(m_advice, advice[kind]);
    showText(m_problem, {});
}

ToolchainWish AddToolchainDialog::wish() const {
    if (m_kind->currentIndex() == Release)
        return {QString::number(m_release->value())};
    ToolchainWish wished{.name = m_name->text().trimmed(), .plugin = m_plugin->text()};
    if (m_kind->currentIndex() == Plugin) {
        wished.base = m_base->currentText();
        return wished;
    }
    wished.source = m_source->text();
    wished.llvmConfig = m_llvmConfig->text();
    if (m_plugin->text().isEmpty())
        wished.plugin.reset();
    return wished;
}

} // namespace culprit
