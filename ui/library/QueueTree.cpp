#include "ui/library/QueueTree.h"

#include "ui/library/EntryModel.h"
#include "ui/models/Wording.h"

#include <QHeaderView>
#include <QScrollBar>

namespace culprit {
namespace {

enum Column { NameColumn, IdColumn, FindingColumn };
/// The key tells a row again after the tree was rebuilt.
enum Role { IdRole = Qt::UserRole, KeyRole };

QTreeWidgetItem* rowItem(const QString& key, const QString& name, const QString& finding) {
    auto* item = new QTreeWidgetItem({name, {}, finding.section('\n', 0, 0)});
    item->setData(NameColumn, KeyRole, key);
    item->setToolTip(FindingColumn, plainToolTip(finding));
    return item;
}

QTreeWidgetItem* entryItem(const QString& key, const QString& name, const Store::Entry& entry) {
    QTreeWidgetItem* item = rowItem(key, name, entry.message);
    item->setText(IdColumn, QString::number(entry.id));
    item->setData(NameColumn, IdRole, entry.id);
    return item;
}

QTreeWidgetItem* headingItem(const QString& key, const QString& name, const QString& finding) {
    QTreeWidgetItem* item = rowItem(key, name, finding);
    QFont bold;
    bold.setBold(true);
    item->setFont(NameColumn, bold);
    return item;
}

QString keyOf(const QTreeWidgetItem* item) {
    return item ? item->data(NameColumn, KeyRole).toString() : QString();
}

} // namespace

QueueTree::QueueTree() {
    setObjectName("groups");
    setHeaderLabels({tr("Report"), tr("ID"), tr("Finding")});
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setColumnWidth(NameColumn, 52 * fontMetrics().averageCharWidth());
    setColumnWidth(IdColumn, 8 * fontMetrics().averageCharWidth());
}

void QueueTree::setTriage(const Triage& triage) {
    const QString current = keyOf(currentItem());
    const int scrolled = verticalScrollBar()->value();
    QSet<QString> folded;
    for (int row = 0; row < topLevelItemCount(); ++row)
        if (!topLevelItem(row)->isExpanded())
            folded += keyOf(topLevelItem(row));

    QList<QTreeWidgetItem*> items;
    for (const DuplicateGroup& group : triage.groups)
        items += groupItem(group);
    items += setAsideItem(triage, QueuedFile::State::NotReproduced, tr("Not reproduced (%1)"));
    items += setAsideItem(triage, QueuedFile::State::Unusable, tr("Not usable (%1)"));
    items.removeAll(nullptr);
    clear();
    addTopLevelItems(items);
    for (QTreeWidgetItem* item : std::as_const(items))
        item->setExpanded(!folded.contains(keyOf(item)));
    for (QTreeWidgetItemIterator item(this); *item; ++item)
        if (keyOf(*item) == current)
            setCurrentItem(*item);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

std::optional<qint64> QueueTree::currentId() const {
    const QVariant id = currentItem() ? currentItem()->data(NameColumn, IdRole) : QVariant();
    return id.isValid() ? std::optional(id.toLongLong()) : std::nullopt;
}

QTreeWidgetItem* QueueTree::groupItem(const DuplicateGroup& group) {
    const Store::Entry& first = group.files.front().entry;
    const QString kind = EntryModel::kindText(first.kind);
    QStringList finding;
    if (group.files.size() > 1)
        finding += tr("%1 reports seem to show one bug.").arg(group.files.size());
    if (group.older)
        finding += tr("It matches the older investigation %1.").arg(group.older->id);
    const QString key = "group " + group.files.front().name;
    QTreeWidgetItem* item = headingItem(
        key, first.pass.isEmpty() ? kind : tr("%1 in %2").arg(kind, first.pass), finding.join(' '));
    item->setData(NameColumn, IdRole, first.id);
    for (const QueuedFile& file : group.files)
        item->addChild(entryItem("file " + file.name, file.name, file.entry));
    if (group.older)
        item->addChild(entryItem("older " + key, tr("Older: %1").arg(group.older->input.section('/', -1)),
                                 *group.older));
    return item;
}

QTreeWidgetItem* QueueTree::setAsideItem(const Triage& triage, QueuedFile::State state,
                                         const QString& title) {
    if (triage.count(state) == 0)
        return nullptr;
    QTreeWidgetItem* item = headingItem(title, title.arg(triage.count(state)), {});
    for (const QueuedFile& file : triage.files)
        if (file.state == state)
            item->addChild(rowItem("file " + file.name, file.name, file.reason));
    return item;
}

} // namespace culprit
