#include "ui/library/QueueTree.h"

#include "ui/models/Wording.h"
#include "ui/widgets/PageParts.h"

#include <QScrollBar>
#include <QStandardItemModel>

namespace culprit {
namespace {

using Row = QList<QStandardItem*>;

enum Column { NameColumn, IdColumn, FindingColumn };
/// The key tells a row again after the tree was rebuilt.
enum : int { IdRole = Qt::UserRole, KeyRole };

Row plainRow(const QString& key, const QString& name, const QString& finding) {
    Row row{new QStandardItem(name), new QStandardItem, new QStandardItem(finding.section('\n', 0, 0))};
    row[NameColumn]->setData(key, KeyRole);
    row[NameColumn]->setSizeHint({0, QFontMetrics(QFont()).height() + 6});
    row[FindingColumn]->setToolTip(plainToolTip(finding));
    return row;
}

Row entryRow(const QString& key, const QString& name, const Store::Entry& entry) {
    Row row = plainRow(key, name, entry.message.translated());
    row[IdColumn]->setText(QString::number(entry.id));
    row[NameColumn]->setData(entry.id, IdRole);
    return row;
}

Row headingRow(const QString& key, const QString& name, const QString& finding) {
    Row row = plainRow(key, name, finding);
    row[NameColumn]->setFont(boldFont());
    return row;
}

QString keyAt(const QModelIndex& index) {
    return index.siblingAtColumn(NameColumn).data(KeyRole).toString();
}

} // namespace

QueueTree::QueueTree() : m_model(new QStandardItemModel(this)) {
    setObjectName("groups");
    m_model->setHorizontalHeaderLabels({tr("Report"), tr("ID"), tr("Finding")});
    setModel(m_model);
    setEditTriggers(NoEditTriggers);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setColumnWidth(NameColumn, 52 * fontMetrics().averageCharWidth());
    setColumnWidth(IdColumn, 8 * fontMetrics().averageCharWidth());
}

void QueueTree::setTriage(const Triage& triage) {
    const QString current = keyAt(currentIndex());
    const int scrolled = verticalScrollBar()->value();
    QSet<QString> folded;
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (!isExpanded(m_model->index(row, 0)))
            folded += keyAt(m_model->index(row, 0));

    m_model->setRowCount(0);
    // With a layout pending, the view does no work for each row that is added or expanded.
    scheduleDelayedItemsLayout();
    for (const DuplicateGroup& group : triage.groups)
        addGroup(group);
    addSetAside(triage, QueuedFile::State::NotReproduced, tr("Not reproduced (%1)"));
    addSetAside(triage, QueuedFile::State::ProgramAtFault, tr("The program is at fault (%1)"));
    addSetAside(triage, QueuedFile::State::Undecided, tr("Undecided (%1)"));
    addSetAside(triage, QueuedFile::State::Unusable, tr("Not usable (%1)"));
    for (int row = 0; row < m_model->rowCount(); ++row)
        setExpanded(m_model->index(row, 0), !folded.contains(keyAt(m_model->index(row, 0))));
    executeDelayedItemsLayout();
    if (!current.isEmpty())
        setCurrentIndex(
            m_model->match(m_model->index(0, 0), KeyRole, current, 1, Qt::MatchRecursive).value(0));
    verticalScrollBar()->setValue(scrolled);
}

std::optional<qint64> QueueTree::currentId() const {
    const QVariant id = currentIndex().siblingAtColumn(NameColumn).data(IdRole);
    return id.isValid() ? std::optional(id.toLongLong()) : std::nullopt;
}

void QueueTree::addGroup(const DuplicateGroup& group) {
    const Store::Entry& first = group.files.front().entry;
    QStringList finding;
    if (group.files.size() > 1)
        finding += (first.unconfirmed ? tr("%1 reports seem to show one change.")
                                      : tr("%1 reports seem to show one bug."))
                       .arg(group.files.size());
    if (group.older)
        finding += tr("It matches the older investigation %1.").arg(group.older->id);
    const QString key = "group " + group.files.front().name;
    const Row row = headingRow(
        key, failureText(kindText(first.kind, first.unconfirmed), partText(first.pass, first.stage)),
        finding.join(' '));
    QStandardItem* heading = row[NameColumn];
    heading->setData(first.id, IdRole);
    for (const QueuedFile& file : group.files)
        heading->appendRow(entryRow("file " + file.name, file.name, file.entry));
    if (group.older)
        heading->appendRow(
            entryRow("older " + key, tr("Older: %1").arg(group.older->input.section('/', -1)), *group.older));
    m_model->appendRow(row);
}

void QueueTree::addSetAside(const Triage& triage, QueuedFile::State state, const QString& title) {
    if (triage.count(state) == 0)
        return;
    const Row row = headingRow(title, title.arg(triage.count(state)), {});
    for (const QueuedFile& file : triage.files)
        if (file.state == state)
            row[NameColumn]->appendRow(plainRow("file " + file.name, file.name, file.reason.translated()));
    m_model->appendRow(row);
}

} // namespace culprit
