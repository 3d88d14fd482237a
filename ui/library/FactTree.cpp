#include "ui/library/FactTree.h"

#include "core/support/EnumNames.h"
#include "ui/models/Wording.h"
#include "ui/widgets/PageParts.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace culprit {

FactTree::FactTree() : m_model(new QStandardItemModel(this)) {
    setObjectName("facts");
    m_model->setHorizontalHeaderLabels({"", "A", "B"});
    setModel(m_model);
    setEditTriggers(NoEditTriggers);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void FactTree::setFacts(const SideBySide& comparison, bool withEqual) {
    m_model->setRowCount(0);
    addSection(tr("Settings"), comparison.settings, withEqual);
    addSection(tr("Failure"), comparison.failure, withEqual);
    addSection(tr("Totals"), comparison.totals, withEqual);
    expandAll();
}

QString FactTree::labelOf(const QString& name) {
    const QHash<QString, QString> labels{{"input", tr("Input")},
                                         {"content", tr("Input's hash")},
                                         {"args", tr("Arguments")},
                                         {"tool", tr("Tool")},
                                         {"toolchain", tr("Toolchain")},
                                         {"llvm", tr("LLVM version")},
                                         {"build", tr("Build")},
                                         {"method", tr("Method")},
                                         {"seed", tr("Seed")},
                                         {"oracle", tr("Oracle")},
                                         {"reduce", tr("Reduced first")},
                                         {"budget", tr("Time limit")},
                                         {"limit", tr("Limit on runs")},
                                         {"population", tr("Population")},
                                         {"crossover", tr("Crossover")},
                                         {"mutation", tr("Mutation")},
                                         {"patience", tr("Patience")},
                                         {"constrained", tr("Constrained")},
                                         {"genetic", tr("Genetic")},
                                         {"status", tr("Status")},
                                         {"kind", tr("Kind")},
                                         {"stage", tr("Stage")},
                                         {"pass", tr("Guilty pass")},
                                         {"signature", tr("Signature")},
                                         {"function", tr("IR function")},
                                         {"flaky", tr("Flaky")},
                                         {"confidence", tr("Confidence")},
                                         {"finished", tr("Finished")},
                                         {"evaluations", tr("Runs")},
                                         {"passing", tr("Passing")},
                                         {"failing", tr("Failing")},
                                         {"seconds", tr("Seconds")}};
    return labels.value(name, name);
}

QString FactTree::valueText(const QString& name, const QString& value) {
    const QHash<QString, QString> words{{"yes", tr("Yes")},
                                        {"no", tr("No")},
                                        {"low", tr("Low")},
                                        {"medium", tr("Medium")},
                                        {"high", tr("High")},
                                        {"running", tr("Running")},
                                        {"localized", tr("Localized")},
                                        {"no-witnesses", tr("Nothing to rank by")},
                                        {"unconfirmed", tr("Unconfirmed")}};
    if (name == "kind")
        return kindText(value);
    if (const auto stage = enumNamed<Stage>(stageNames, value); stage && name == "stage")
        return stageText(*stage);
    return QStringList{"status", "reduce", "constrained", "genetic", "flaky", "finished", "confidence"}
                   .contains(name)
               ? words.value(value, value)
               : value;
}

void FactTree::addSection(const QString& title, const std::vector<SideBySide::Fact>& facts, bool withEqual) {
    if (facts.empty())
        return;
    auto* section = new QStandardItem(title);
    section->setFont(boldFont());
    section->setSizeHint({0, fontMetrics().height() + 6});
    for (const SideBySide::Fact& fact : facts) {
        if (!fact.differs() && !withEqual)
            continue;
        QList row{new QStandardItem(labelOf(fact.name))};
        for (const QString& value : fact.values) {
            row += new QStandardItem(valueText(fact.name, value).simplified());
            row.last()->setToolTip(plainToolTip(row.last()->text()));
            if (fact.differs() && withEqual)
                row.last()->setFont(boldFont());
        }
        section->appendRow(row);
    }
    m_model->appendRow({section, new QStandardItem(section->hasChildren() ? QString() : tr("The same"))});
}

} // namespace culprit
