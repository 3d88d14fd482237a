#include "ui/hunt/FindingList.h"

#include "core/hunt/FindingCommand.h"
#include "core/store/Store.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/hunt/FindingModel.h"
#include "ui/widgets/PageParts.h"

#include <QHeaderView>

namespace culprit {

FindingList::FindingList()
    : m_model(new FindingModel(this)), m_table(new TableView("findings")),
      m_details(paragraph("findingDetails")),
      m_writeUp(pushButton("writeUp", tr("&Write-up…"), this, [this] { writeUpChosen(); })),
      m_open(pushButton("openFinding", tr("Op&en the investigation"), this, [this] { openChosen(); })) {
    QLayout* header = hbox({{sectionTitle(tr("Fi&ndings"), m_table), 1}, m_writeUp, m_open});
    setLayout(vbox({header, {m_table, 1}, m_details}, {noMargins}));
    setUpTable();
    describeChosen();
}

void FindingList::setUpTable() {
    m_table->setModel(m_model);
    m_table->setTextElideMode(Qt::ElideRight);
    m_table->setPlaceholder(
        tr("Nothing yet. A failure appears here once it is confirmed, reduced and localized."));
    m_table->fitColumn(FindingModel::IdColumn, "0000");
    m_table->fitColumn(FindingModel::KindColumn, "Out of memory");
    m_table->fitColumn(FindingModel::PassColumn, "loop-interchange");
    m_table->fitColumn(FindingModel::SuspectColumn, "InstCombinerImpl::visitSelectInst");
    m_table->fitColumn(FindingModel::HitsColumn, "00000");
    m_table->fitColumn(FindingModel::WriteUpColumn, "Write-up…");
    m_table->horizontalHeader()->setSectionResizeMode(FindingModel::SignatureColumn, QHeaderView::Stretch);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FindingList::describeChosen);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == FindingModel::WriteUpColumn)
            writeUpChosen();
    });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.column() != FindingModel::WriteUpColumn)
            openChosen();
    });
}

void FindingList::setFindings(const std::vector<HuntFinding>& findings, const QString& toolchain) {
    m_toolchain = toolchain;
    m_model->setFindings(findings);
    if (!chosen()) {
        m_table->setCurrentIndex(m_model->index(0, 0));
        describeChosen();
    }
}

const HuntFinding* FindingList::chosen() const {
    const QModelIndex current = m_table->currentIndex();
    return current.isValid() ? &m_model->rows()[current.row()] : nullptr;
}

void FindingList::describeChosen() {
    const HuntFinding* finding = chosen();
    m_writeUp->setEnabled(finding != nullptr);
    m_open->setEnabled(finding != nullptr);
    if (!finding)
        return showText(m_details, {});
    QStringList facts{tr("Grew from %1.").arg(finding->origin)};
    if (finding->failsInRelease)
        facts << tr("The release's own opt goes wrong too.");
    if (finding->alreadyStored)
        facts << tr("An earlier hunt had found it.");
    showText(m_details, commandFor(*finding, m_toolchain) + '\n' + facts.join(' '));
}

void FindingList::openChosen() {
    emit openRequested(Store::defaultPath(), chosen()->id);
}

void FindingList::writeUpChosen() {
    m_jobs.run(
        [this, id = chosen()->id](const std::stop_token&) {
            return [this, investigation = Store(Store::defaultPath(), Store::Access::Read).load(id)] {
                (new ExportDialog(investigation, window()))->show();
            };
        },
        [this](const Message& error) { showText(m_details, error.translated()); });
}

} // namespace culprit
