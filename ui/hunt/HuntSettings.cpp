#include "ui/hunt/HuntSettings.h"

#include "ui/session/Settings.h"
#include "ui/widgets/PageParts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QSpinBox>
#include <QThread>

namespace culprit {
namespace {

constexpr auto lastHuntKey = "hunt/last";
constexpr int defaultMinutes = 10;

QVariantMap lastHunt() {
    return userSettings().value(lastHuntKey).toMap();
}

QStringList wordsOf(const QLineEdit* field) {
    static const QRegularExpression separator(R"([\s,，]+)");
    return field->text().split(separator, Qt::SkipEmptyParts);
}

QCheckBox* checkBox(const QString& objectName, const QString& text, const QString& toolTip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->setToolTip(toolTip);
    box->setAccessibleDescription(toolTip);
    return box;
}

} // namespace

HuntSettings::HuntSettings() : m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(5);
    addSearchFields();
    addProgramFields();
    addFocusFields();
    addOracleFields();
    recall();
}

HuntRequest HuntSettings::request() const {
    HuntRequest request{.method = static_cast<HuntMethod>(m_method->currentIndex()),
                        .seed = static_cast<std::uint64_t>(m_seed->value()),
                        .jobs = m_jobs->value(),
                        .sources = {},
                        .passes = wordsOf(m_passes),
                        .files = wordsOf(m_files)};
    if (m_regressionTests->isChecked())
        request.sources << "tests";
    if (m_csmith->isChecked())
        request.sources << "csmith";
    if (m_minutes->value() > 0)
        request.budgetSeconds = 60.0 * m_minutes->value();
    for (int row = 0; row < m_folders->count(); ++row)
        request.programFolders << m_folders->item(row)->text();
    for (qsizetype oracle = 0; oracle < m_oracles.size(); ++oracle)
        if (m_oracles[oracle]->isChecked())
            request.oracles << static_cast<HuntOracle>(oracle);
    return request;
}

QString HuntSettings::problem() const {
    const HuntRequest wanted = request();
    if (wanted.sources.isEmpty() && wanted.programFolders.isEmpty())
        return tr("Choose at least one source of programs.");
    return wanted.oracles.isEmpty() ? tr("Choose at least one kind of failure to look for.") : QString();
}

void HuntSettings::remember(const HuntRequest& request) {
    QStringList oracles;
    for (const HuntOracle oracle : request.oracles)
        oracles << huntOracleNames[static_cast<int>(oracle)];
    userSettings().setValue(lastHuntKey,
                            QVariantMap{{"folder", request.folder},
                                        {"method", huntMethodNames[static_cast<int>(request.method)]},
                                        {"seed", quint64{request.seed}},
                                        {"minutes", qRound(request.budgetSeconds.value_or(0) / 60)},
                                        {"jobs", request.jobs.value_or(1)},
                                        {"regressionTests", request.sources.contains("tests")},
                                        {"csmith", request.sources.contains("csmith")},
                                        {"programFolders", request.programFolders},
                                        {"passes", request.passes},
                                        {"files", request.files},
                                        {"oracles", oracles}});
}

QString HuntSettings::lastFolder() {
    return lastHunt().value("folder").toString();
}

void HuntSettings::recallIdentity() {
    const QVariantMap last = lastHunt();
    m_method->setCurrentIndex(
        std::max(0, static_cast<int>(huntMethodNames.indexOf(last["method"].toString()))));
    m_seed->setValue(last.value("seed", 1).toInt());
}

void HuntSettings::recall() {
    recallIdentity();
    const QVariantMap last = lastHunt();
    m_minutes->setValue(last.value("minutes", defaultMinutes).toInt());
    m_jobs->setValue(last.value("jobs", m_jobs->maximum()).toInt());
    m_regressionTests->setChecked(last.value("regressionTests", true).toBool());
    m_csmith->setChecked(last.value("csmith", true).toBool());
    m_folders->addItems(last["programFolders"].toStringList());
    m_passes->setText(last["passes"].toStringList().join(' '));
    m_files->setText(last["files"].toStringList().join(' '));
    const QStringList oracles = last.value("oracles", huntOracleNames).toStringList();
    for (QCheckBox* box : std::as_const(m_oracles))
        box->setChecked(oracles.contains(box->objectName()));
}

template <typename Field>
Field* HuntSettings::addRow(const char* objectName, const QString& caption, const QString& toolTip) {
    auto* field = new Field;
    field->setObjectName(objectName);
    field->setAccessibleName(caption);
    field->setToolTip(toolTip);
    m_form->addRow(caption, field);
    return field;
}

void HuntSettings::addHeading(const QString& text) {
    QLabel* heading = sectionTitle(text);
    heading->setContentsMargins(0, m_form->rowCount() == 0 ? 0 : 8, 0, 0);
    m_form->addRow(heading);
}

void HuntSettings::addSearchFields() {
    addHeading(tr("Search"));
    m_method =
        addRow<QComboBox>("huntMethod", tr("Method"),
                          tr("Coverage builds on whatever reaches new code of LLVM. CTOS chooses programs "
                             "and sequences that are unlike each other. Random is the baseline."));
    m_method->addItems({tr("Guided by coverage"), "CTOS", tr("Random")});
    m_minutes =
        addRow<QSpinBox>("huntMinutes", tr("Budget"), tr("A resumed hunt gets this much time again."));
    m_minutes->setRange(0, 7 * 24 * 60);
    m_minutes->setSuffix(tr(" min"));
    m_minutes->setSpecialValueText(tr("Until stopped"));
    m_seed = addRow<QSpinBox>("huntSeed", tr("Seed"), tr("Another seed tries other programs and sequences."));
    m_seed->setRange(0, INT_MAX);
    m_jobs = addRow<QSpinBox>("huntJobs", tr("Workers"), tr("Each keeps one core busy."));
    m_jobs->setRange(1, QThread::idealThreadCount());
}

void HuntSettings::addProgramFields() {
    addHeading(tr("Programs"));
    m_regressionTests = checkBox("regressionTests", tr("LLVM's regression tests"),
                                 tr("The inputs of the tests that come with the chosen toolchain."));
    m_csmith =
        checkBox("csmith", tr("Random C from Csmith"), tr("Small programs that run and print a checksum."));
    m_folders = new QListWidget;
    m_folders->setObjectName("programFolders");
    m_folders->setAccessibleName(tr("Your folders of IR, C and C++"));
    m_folders->setToolTip(m_folders->accessibleName());
    m_folders->setTextElideMode(Qt::ElideLeft);
    m_folders->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_folders->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_folders->setFixedHeight(3 * fontMetrics().height());

    QPushButton* add = pushButton("addFolder", tr("&Add a folder…"), this, [this] { chooseFolder(); });
    add->setToolTip(m_folders->accessibleName());
    QPushButton* remove = pushButton("removeFolder", tr("Remove"), this, [this] {
        delete m_folders->takeItem(std::max(0, m_folders->currentRow()));
    });
    const auto showIfUsed = [this, remove] {
        m_folders->setVisible(m_folders->count() > 0);
        remove->setEnabled(m_folders->count() > 0);
    };
    connect(m_folders->model(), &QAbstractItemModel::rowsInserted, this, showIfUsed);
    connect(m_folders->model(), &QAbstractItemModel::rowsRemoved, this, showIfUsed);
    m_form->addRow(m_regressionTests);
    m_form->addRow(m_csmith);
    m_form->addRow(m_folders);
    m_form->addRow(hbox({add, remove}));
    showIfUsed();
}

void HuntSettings::chooseFolder() {
    auto* dialog = new QFileDialog(this, m_folders->accessibleName());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        if (m_folders->findItems(folder, Qt::MatchExactly).isEmpty())
            m_folders->addItem(folder);
    });
    dialog->open();
}

void HuntSettings::addFocusFields() {
    addHeading(tr("Focus (optional)"));
    m_passes =
        addRow<QLineEdit>("huntPasses", tr("Passes"), tr("Every sequence will have one of these passes."));
    m_passes->setPlaceholderText(tr("e.g. %1").arg("licm gvn"));
    m_files = addRow<QLineEdit>(
        "huntFiles", tr("Changed files"),
        tr("Only coverage of these files of LLVM counts. You can paste the output of git diff --name-only."));
    m_files->setPlaceholderText(tr("e.g. %1").arg("LICM.cpp"));
}

void HuntSettings::addOracleFields() {
    addHeading(tr("Look for"));
    const QList<std::pair<QString, QString>> oracles{
        {tr("Crashes"), tr("The optimizer trips an assertion or is killed by a signal.")},
        {tr("Invalid IR"), tr("LLVM's verifier rejects what a pass leaves.")},
        {tr("Hangs"), tr("A pass does not end, or runs out of memory.")},
        {tr("Wrong functions"),
         tr("Interpreted on many inputs, an optimized function does not refine the original.")},
        {tr("Levels that disagree (DOL)"), tr("A program's output depends on the optimization level.")},
        {tr("Disagreement with gcc (RDT)"), tr("A C program's output differs from that of gcc's build.")},
        {tr("Dead code that matters (EMI)"),
         tr("A program's output changes with code that it never executes.")}};
    for (const auto& [text, toolTip] : oracles)
        m_oracles << checkBox(huntOracleNames[m_oracles.size()], text, toolTip);
    auto* grid = new QGridLayout;
    constexpr int paired = 4;
    for (int index = 0; index < m_oracles.size(); ++index) {
        if (index < paired)
            grid->addWidget(m_oracles[index], index / 2, index % 2);
        else
            grid->addWidget(m_oracles[index], grid->rowCount(), 0, 1, 2);
    }
    m_form->addRow(grid);
}

} // namespace culprit
