#include "ui/investigation/OptionsBar.h"

#include "core/support/EnumNames.h"
#include "ui/intake/Draft.h"
#include "ui/investigation/Fields.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QtMath>

namespace culprit {

OptionsBar::OptionsBar(Draft& draft) : m_draft(draft), m_script(new QLineEdit) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_tool = addField<QComboBox>(*row, "tool", tr("Tool"));
    m_method = addField<QComboBox>(*row, "method", tr("Method"));
    m_oracle = addField<QComboBox>(*row, "oracle", tr("Oracle"));
    row->addWidget(m_script, 100);
    m_seed = addField<QSpinBox>(*row, "seed", tr("Seed"));
    m_budget = addField<QSpinBox>(*row, "budget", tr("Budget"));
    m_toolchain = addField<QPushButton>(*row, "toolchain", tr("Toolchain"));
    row->addStretch(1);
    setFocusProxy(m_tool);
    fillChoices();
    refresh();

    for (QComboBox* box : {m_tool, m_method, m_oracle})
        connect(box, &QComboBox::currentIndexChanged, this, &OptionsBar::edit);
    connect(m_script, &QLineEdit::textEdited, this, &OptionsBar::edit);
    connect(m_seed, &QSpinBox::valueChanged, this, &OptionsBar::edit);
    connect(m_budget, &QSpinBox::valueChanged, this, &OptionsBar::edit);
    connect(m_toolchain, &QPushButton::clicked, this, &OptionsBar::toolchainRequested);
    connect(&draft, &Draft::changed, this, &OptionsBar::refresh);
}

qsizetype OptionsBar::changedCount(const Draft& draft) {
    const Request& request = draft.request();
    const Request usual;
    return QList{request.tool != usual.tool,        request.method != usual.method,
                 request.oracle != usual.oracle,    request.seed != usual.seed,
                 request.budgetSeconds.has_value(), draft.toolchain().name != ToolchainSpec().name}
        .count(true);
}

void OptionsBar::fillChoices() {
    // All in the order of their enumerators.
    m_tool->addItems(QStringList(tr("Automatic")) + requestToolNames);
    m_method->addItems({tr("Automatic"), "LocSeq", "DiWi", "RecBi"});
    m_oracle->addItems({tr("Automatic"), tr("Compiler failure"), tr("Run the program"),
                        tr("Check refinement"), tr("My script")});
    m_tool->setToolTip(tr("Whose arguments these are. By default opt's for IR, and clang's for C and C++"));
    m_method->setToolTip(
        tr("What the search varies: the passes (LocSeq), the program (DiWi, RecBi), or both"));
    m_oracle->setToolTip(tr("How a run is judged to pass or fail"));
    m_script->setObjectName("script");
    m_script->setAccessibleName(tr("Oracle script"));
    m_script->setPlaceholderText(tr("Path of a script that exits 0 when the bug is present"));
    m_script->setAcceptDrops(false);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_budget->setRange(0, 24 * 60 * 60);
    m_budget->setSuffix(tr(" s"));
    m_budget->setSpecialValueText(tr("Automatic"));
    m_toolchain->setToolTip(tr("Choose another toolchain"));
}

void OptionsBar::edit() {
    if (m_isRefreshing)
        return;
    Request options{.tool = requestToolNamed(m_tool->currentText()),
                    .method = static_cast<Method>(m_method->currentIndex()),
                    .oracle = static_cast<OracleKind>(m_oracle->currentIndex()),
                    .seed = static_cast<std::uint64_t>(m_seed->value())};
    if (options.oracle == OracleKind::Script)
        options.oracleScript = m_script->text();
    if (m_budget->value() > 0)
        options.budgetSeconds = m_budget->value();
    m_draft.editOptions(options);
}

void OptionsBar::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Request& request = m_draft.request();
    const auto showNumber = [](QSpinBox* field, double number) {
        // Setting the same value would reformat what is being typed.
        if (const int value = qCeil(std::clamp<double>(number, 0, field->maximum())); value != field->value())
            field->setValue(value);
    };
    m_tool->setCurrentIndex(request.tool ? m_tool->findText(nameIn(toolNames, *request.tool)) : 0);
    m_method->setCurrentIndex(static_cast<int>(request.method));
    m_oracle->setCurrentIndex(static_cast<int>(request.oracle));
    m_script->setVisible(request.oracle == OracleKind::Script);
    if (m_script->text() != request.oracleScript)
        m_script->setText(request.oracleScript);
    showNumber(m_seed, static_cast<double>(request.seed));
    showNumber(m_budget, request.budgetSeconds.value_or(0));
    const QString& name = m_draft.toolchain().name;
    m_toolchain->setText((name == m_draft.toolchain().release ? "LLVM " + name : name) + "…");
}

} // namespace culprit
