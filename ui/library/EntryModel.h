#pragma once

#include "core/store/Store.h"
#include "ui/models/LiveTableModel.h"

namespace culprit {

/// A store's investigations that match a filter, the latest first.
class EntryModel : public LiveTableModel {
    Q_OBJECT

public:
    enum Column { IdColumn, InputColumn, KindColumn, PassColumn, SuspectColumn, SavedColumn, StateColumn };

    struct Row {
        Store::Entry entry;
        /// All that a filter may match, with its case folded.
        QString words;
    };
    using Rows = std::vector<std::shared_ptr<const Row>>;

    /// Slow enough for another thread.
    static Rows rowsOf(const std::vector<Store::Entry>& entries);

    explicit EntryModel(QObject* parent = nullptr);

    void setRows(Rows rows);
    /// A row must have each of the words.
    void setFilter(const QString& text);
    [[nodiscard]] bool hasEntries() const { return !m_all.empty(); }
    [[nodiscard]] const Store::Entry& entry(int row) const { return m_shown[row]->entry; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString stateText(Store::State state);
    static QString cellText(const Store::Entry& entry, int column);
    void applyFilter();

    Rows m_all;
    Rows m_shown;
    QStringList m_words;
};

} // namespace culprit
