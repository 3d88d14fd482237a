#pragma once

#include "core/store/Store.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

struct EntryRow {
    Store::Entry entry;
    /// All that a filter may match, with its case folded.
    QString words;
};

/// A store's investigations that match a filter, the latest first.
class EntryModel : public LiveTableModel<std::vector<std::shared_ptr<const EntryRow>>> {
    Q_OBJECT

public:
    enum Column { IdColumn, InputColumn, KindColumn, PassColumn, SuspectColumn, SavedColumn, StateColumn };
    using Rows = decltype(m_rows);

    /// Slow enough for another thread.
    static Rows rowsOf(const std::vector<Store::Entry>& entries);

    explicit EntryModel(QObject* parent = nullptr);

    void setRows(Rows rows);
    /// A row must have each of the words.
    void setFilter(const QString& text);
    [[nodiscard]] bool hasEntries() const { return !m_all.empty(); }
    [[nodiscard]] const Store::Entry& entry(int row) const { return m_rows[row]->entry; }

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;
    static QString stateText(Store::State state);
    static QString cellText(const Store::Entry& entry, int column);
    void applyFilter();

    Rows m_all;
    QStringList m_words;
};

} // namespace culprit
