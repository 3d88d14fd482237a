#include "ui/library/EntryList.h"

#include "ui/library/EntryModel.h"
#include "ui/widgets/PageParts.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>

namespace culprit {
namespace {

QByteArray stampOf(const QString& storePath) {
    QByteArray stamp;
    for (const QFileInfo& file : {QFileInfo(storePath), QFileInfo(storePath + "-wal")})
        stamp += QByteArray::number(file.size()) + ' ' +
                 QByteArray::number(file.lastModified().toMSecsSinceEpoch()) + ' ';
    return stamp;
}

} // namespace

EntryList::EntryList(const QString& title, const QString& storePath)
    : m_storePath(storePath), m_model(new EntryModel(this)),
      m_filter(searchField("investigationFilter", tr("Filter"))),
      m_tools(widgetWith(hbox({{m_filter, 1}}, {noMargins}))), m_table(new TableView("investigations")) {
    m_filter->setClearButtonEnabled(true);
    m_table->setModel(m_model);
    m_table->fitColumn(EntryModel::IdColumn, "0000");
    m_table->fitColumn(EntryModel::InputColumn, "a-long-report-name.md");
    m_table->fitColumn(EntryModel::KindColumn, "Unconfirmed change");
    m_table->fitColumn(EntryModel::PassColumn, "constraint-elimination");
    m_table->fitColumn(EntryModel::SavedColumn, "2000-00-00");
    m_table->fitColumn(EntryModel::StateColumn, "Interrupted");
    m_table->horizontalHeader()->setSectionResizeMode(EntryModel::SuspectColumn, QHeaderView::Stretch);

    QLayout* header = hbox({sectionTitle(title, m_table), {m_tools, 1}}, {.spacing = 12});
    setLayout(vbox({header, m_table}, {noMargins}));

    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &EntryList::poll);
    connect(m_filter, &QLineEdit::textChanged, m_model, &EntryModel::setFilter);
    connect(m_model, &EntryModel::layoutChanged, this, &EntryList::selectionChanged, Qt::QueuedConnection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &EntryList::selectionChanged);
    connect(m_table, &TableView::activated, this,
            [this](const QModelIndex& index) { emit activated(m_model->entry(index.row()).id); });
    refresh();
}

void EntryList::setStore(const QString& storePath) {
    m_storePath = storePath;
    m_stamp.clear();
    m_error = {};
    m_hasRead = false;
    m_filter->clear();
    m_model->setRows({});
    refresh();
    poll();
}

void EntryList::addToHeader(QWidget* widget) {
    m_tools->layout()->addWidget(widget);
}

std::vector<Store::Entry> EntryList::selected() const {
    // Asking for the selected rows would take time in the square of their number.
    std::map<qint64, int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            rows[m_model->entry(row).id] = row;
    std::vector<Store::Entry> entries;
    entries.reserve(rows.size());
    for (const auto& [id, row] : rows)
        entries.push_back(m_model->entry(row));
    return entries;
}

void EntryList::poll() {
    if (std::exchange(m_isReading, true))
        return;
    const auto conclude = [this, path = m_storePath](const QByteArray& stamp, const EntryModel::Rows& rows,
                                                     const Message& error) {
        m_isReading = false;
        if (path != m_storePath) {
            poll();
            return;
        }
        m_stamp = stamp;
        m_error = error;
        m_hasRead = true;
        m_model->setRows(rows);
        refresh();
    };
    m_jobs.run(
        [this, conclude, path = m_storePath, known = m_stamp](const std::stop_token&) -> JobQueue::Reply {
            const QByteArray stamp = stampOf(path);
            if (stamp == known)
                return [this] { m_isReading = false; };
            const std::vector<Store::Entry> entries = QFile::exists(path)
                                                          ? Store(path, Store::Access::Read).entries()
                                                          : std::vector<Store::Entry>();
            // The death of a process leaves no mark on the file.
            const bool isLive = std::ranges::count(entries, Store::State::Running, &Store::Entry::state) > 0;
            return std::bind_front(conclude, isLive ? QByteArray() : stamp, EntryModel::rowsOf(entries),
                                   Message());
        },
        std::bind_front(conclude, QByteArray(), EntryModel::Rows()));
}

void EntryList::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_timer.start();
    poll();
}

void EntryList::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_timer.stop();
}

void EntryList::refresh() {
    m_tools->setVisible(m_model->hasEntries());
    m_table->horizontalHeader()->setVisible(m_model->hasEntries());
    QString placeholder;
    if (!m_error.isEmpty())
        placeholder =
            m_error.translated() + "\n\n" + tr("The file was left as it is. Nothing can be saved in it.");
    else if (m_model->hasEntries())
        placeholder = tr("No investigation matches the filter.");
    else if (m_hasRead)
        placeholder =
            tr("Each investigation is saved as it runs, here or in the terminal, and appears in this list.");
    m_table->setPlaceholder(placeholder);
    m_table->setAccessibleDescription(m_model->hasEntries() ? QString() : placeholder);
}

} // namespace culprit
