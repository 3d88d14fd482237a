#include "ui/library/EntryModel.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"

#include <QGuiApplication>
#include <QLocale>

namespace culprit {

EntryModel::Rows EntryModel::rowsOf(const std::vector<Store::Entry>& entries) {
    Rows rows;
    for (const Store::Entry& entry : entries | std::views::reverse) {
        const QStringList words{'#' + QString::number(entry.id),
                                entry.input,
                                entry.kind,
                                kindText(entry.kind, entry.unconfirmed),
                                partText(entry.pass, entry.stage),
                                entry.suspect,
                                stateText(entry.state)};
        rows.push_back(std::make_shared<const Row>(Row{entry, words.join(' ').toCaseFolded()}));
    }
    return rows;
}

EntryModel::EntryModel(QObject* parent)
    : LiveTableModel({tr("ID"), tr("Input"), tr("Failure"), tr("Pass or stage"), tr("Leading suspect"),
                      tr("When"), tr("State")},
                     parent) {}

void EntryModel::setRows(Rows rows) {
    m_all = std::move(rows);
    applyFilter();
}

void EntryModel::setFilter(const QString& text) {
    m_words = text.toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts);
    applyFilter();
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Store::Entry& shown = entry(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return cellText(shown, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(
            QStringList{shown.input, shown.message.translated(), QLocale().toString(shown.saved)}.join('\n'));
    case Qt::ForegroundRole:
        if (index.column() != StateColumn)
            return {};
        return (shown.state == Store::State::Finished ? colours::mutedInk
                                                      : colours::warmInk)(QGuiApplication::palette());
    case CopyRole:
        return shown.input;
    default:
        return {};
    }
}

QString EntryModel::stateText(Store::State state) {
    switch (state) {
    case Store::State::Running:
        return tr("Running");
    case Store::State::Stopped:
        return tr("Paused");
    case Store::State::Interrupted:
        return tr("Interrupted");
    default:
        return tr("Finished");
    }
}

QString EntryModel::cellText(const Store::Entry& entry, int column) {
    switch (column) {
    case IdColumn:
        return QString::number(entry.id);
    case InputColumn:
        return entry.input.section('/', -1);
    case KindColumn:
        return kindText(entry.kind, entry.unconfirmed);
    case PassColumn:
        return partText(entry.pass, entry.stage);
    case SuspectColumn:
        return entry.suspect;
    case SavedColumn:
        return entry.saved.toString(entry.saved.date() == QDate::currentDate() ? "HH:mm" : "yyyy-MM-dd");
    default:
        return stateText(entry.state);
    }
}

void EntryModel::applyFilter() {
    Rows matching;
    std::ranges::copy_if(m_all, std::back_inserter(matching), [this](const auto& row) {
        return std::ranges::all_of(std::as_const(m_words),
                                   [&](const QString& word) { return row->words.contains(word); });
    });
    replaceRows(m_shown, std::move(matching),
                [](const auto& left, const auto& right) { return left->entry.id == right->entry.id; });
}

} // namespace culprit
