#include "ui/RequestBar.h"

#include "ui/models/Wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QToolButton>

namespace culprit {
namespace {

template <typename Field>
Field* named(const char* objectName) {
    auto* field = new Field;
    field->setObjectName(objectName);
    return field;
}

} // namespace

RequestBar::RequestBar(const QList<QAction*>& inputActions, const QList<QAction*>& searchActions)
    : m_input(named<QLineEdit>("input")), m_arguments(named<QLineEdit>("arguments")),
      m_method(named<QComboBox>("method")), m_oracle(named<QComboBox>("oracle")),
      m_script(named<QLineEdit>("script")), m_seed(named<QSpinBox>("seed")),
      m_budget(named<QSpinBox>("budget")) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    auto* what = new QHBoxLayout;
    auto* how = new QHBoxLayout;
    rows->addLayout(what);
    rows->addLayout(how);

    addField(what, tr("&Input"), m_input, 2);
    addButtons(what, inputActions);
    addField(what, tr("&Arguments"), m_arguments, 5);
    addField(how, tr("&Method"), m_method);
    addField(how, tr("&Oracle"), m_oracle);
    how->addWidget(m_script, 2);
    addField(how, tr("See&d"), m_seed);
    addField(how, tr("&Budget"), m_budget);
    how->addStretch(1);
    addButtons(how, searchActions);
    fillChoices();

    for (QLineEdit* field : {m_input, m_arguments, m_script}) {
        // Dropped files go to the window.
        field->setAcceptDrops(false);
        connect(field, &QLineEdit::returnPressed, this, &RequestBar::submitted);
    }
    connect(m_input, &QLineEdit::textChanged, this, &RequestBar::inputChanged);
    connect(m_oracle, &QComboBox::currentIndexChanged, this,
            [this] { m_script->setVisible(request().oracle == OracleKind::Script); });
}

Request RequestBar::request() const {
    Request request{.inputPath = m_input->text(),
                    .arguments = QProcess::splitCommand(m_arguments->text()),
                    .method = m_method->currentData().value<Method>(),
                    .oracle = m_oracle->currentData().value<OracleKind>(),
                    .seed = static_cast<std::uint64_t>(m_seed->value())};
    if (request.oracle == OracleKind::Script)
        request.oracleScript = m_script->text();
    if (m_budget->value() > 0)
        request.budgetSeconds = m_budget->value();
    return request;
}

void RequestBar::setInput(const QString& path) {
    m_input->setText(path);
    m_arguments->setFocus();
}

void RequestBar::setArguments(const QStringList& arguments) {
    m_arguments->setText(argumentText(arguments));
}

void RequestBar::fillChoices() {
    m_input->setPlaceholderText(tr("A .ll, .bc, C or C++ file, or a report"));
    m_arguments->setPlaceholderText(
        tr("For opt or clang, such as -passes=sroa,gvn or -O2. Only double quotes group words."));

    m_method->addItem(tr("Automatic"), QVariant::fromValue(Method::Auto));
    m_method->addItem("LocSeq", QVariant::fromValue(Method::LocSeq));
    m_method->addItem("DiWi", QVariant::fromValue(Method::DiWi));
    m_method->addItem("RecBi", QVariant::fromValue(Method::RecBi));

    m_oracle->addItem(tr("Automatic"), QVariant::fromValue(OracleKind::Auto));
    m_oracle->addItem(tr("Compiler failure"), QVariant::fromValue(OracleKind::Crash));
    m_oracle->addItem(tr("Run the program"), QVariant::fromValue(OracleKind::Run));
    m_oracle->addItem(tr("Check refinement"), QVariant::fromValue(OracleKind::Refine));
    m_oracle->addItem(tr("My script"), QVariant::fromValue(OracleKind::Script));
    m_script->setAccessibleName(tr("Oracle script"));
    m_script->setPlaceholderText(tr("Path of a script that exits 0 when the bug is present"));
    m_script->hide();

    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(static_cast<int>(Request().seed));
    m_budget->setRange(0, 24 * 60 * 60);
    m_budget->setSuffix(tr(" s"));
    m_budget->setSpecialValueText(tr("Automatic"));
}

void RequestBar::addField(QHBoxLayout* row, const QString& label, QWidget* field, int stretch) {
    if (!row->isEmpty())
        row->addSpacing(8);
    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    field->setAccessibleName(QString(label).remove('&'));
    row->addWidget(caption);
    row->addWidget(field, stretch);
}

void RequestBar::addButtons(QHBoxLayout* row, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMinimumWidth(button->fontMetrics().averageCharWidth() * 12);
        row->addWidget(button);
    }
}

} // namespace culprit
