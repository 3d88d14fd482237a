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
        rows.push_back(std::make_shared<const EntryRow>(EntryRow{entry, words.join(' ').toCaseFolded()}));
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

QVariant EntryModel::cell(int row, int column, int role) const {
    const Store::Entry& shown = entry(row);
    switch (role) {
    case Qt::DisplayRole:
        return cellText(shown, column);
    case Qt::ToolTipRole:
        return plainToolTip(
            QStringList{shown.input, shown.message.translated(), QLocale().toString(shown.saved)}.join('\n'));
    case Qt::ForegroundRole:
        if (column != StateColumn)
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
    replaceRows(std::move(matching), [](const auto& row) { return row->entry.id; });
}

} // namespace culprit
