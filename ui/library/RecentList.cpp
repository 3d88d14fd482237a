#include "ui/library/RecentList.h"

#include "core/support/Error.h"
#include "ui/widgets/PageParts.h"

#include <QShortcut>

namespace culprit {

RecentList::RecentList(const QString& storePath)
    : EntryList(tr("Rece&nt investigations"), storePath), m_problem(paragraph("deletionProblem")) {
    QPushButton* open = pushButton("openRecent", tr("Open"), this, [this] {
        if (const std::vector<Store::Entry> entries = selected(); entries.size() == 1)
            emit activated(entries[0].id);
    });
    QPushButton* compare = pushButton("compareRecent", tr("Compare"), this, [this] {
        if (const std::vector<Store::Entry> entries = selected(); entries.size() == 2)
            emit compareRequested({this->storePath(), entries[0].id}, {this->storePath(), entries[1].id});
    });
    compare->setToolTip(tr("Select two, with Ctrl or Shift, to see them side by side"));
    QPushButton* erase = pushButton("deleteRecent", tr("Delete…"), this, [this] { askToDelete(); });
    for (QPushButton* button : {open, compare, erase}) {
        button->setEnabled(false);
        addToHeader(button);
    }
    layout()->addWidget(m_problem);
    table()->setSelectionMode(TableView::ExtendedSelection);
    new QShortcut(QKeySequence::Delete, table(), erase, &QPushButton::click, Qt::WidgetShortcut);
    connect(this, &EntryList::selectionChanged, this, [=, this] {
        const std::size_t count = selected().size();
        open->setEnabled(count == 1);
        compare->setEnabled(count == 2);
        erase->setEnabled(count > 0);
    });
}

void RecentList::askToDelete() {
    const std::vector<Store::Entry> entries = selected();
    if (entries.empty())
        return;
    confirm(this,
            entries.size() == 1
                ? tr("Delete the investigation of %1, with its notes? This cannot be undone.")
                      .arg(entries[0].input.section('/', -1))
                : tr("Delete these %1 investigations, with their notes? This cannot be undone.")
                      .arg(entries.size()),
            tr("Delete"), [this, entries] { remove(entries); });
}

void RecentList::remove(const std::vector<Store::Entry>& entries) {
    const auto conclude = [this](const Message& problem) {
        showText(m_problem, problem.translated());
        poll();
    };
    m_deleting.run(
        [conclude, entries, path = storePath()](const std::stop_token&) {
            Store store(path, Store::Access::Write);
            Message problem;
            for (const Store::Entry& entry : entries)
                try {
                    store.remove(entry.id);
                } catch (const InputError& error) {
                    problem = error.message();
                }
            return std::bind_front(conclude, problem);
        },
        conclude);
}

} // namespace culprit
