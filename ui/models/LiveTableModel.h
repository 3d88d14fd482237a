#pragma once

#include "ui/models/Roles.h"

#include <QAbstractTableModel>

#include <algorithm>

namespace culprit {

/// A table with a row for each element of `Rows`, which are replaced while the user works with it.
template <typename Rows>
class LiveTableModel : public QAbstractTableModel {
public:
    [[nodiscard]] const Rows& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override {
        return index.isValid() ? cell(index.row(), index.column(), role) : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section)
                                                                        : QVariant();
    }

protected:
    LiveTableModel(QStringList headings, QObject* parent)
        : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

    [[nodiscard]] virtual QVariant cell(int row, int column, int role) const = 0;

    /// Unlike after a reset, a selection follows its item to wherever that has moved.
    template <typename KeyOf>
    void replaceRows(Rows replacement, KeyOf keyOf) {
        emit layoutAboutToBeChanged();
        const QModelIndexList before = persistentIndexList();
        const Rows old = std::exchange(m_rows, std::move(replacement));
        QModelIndexList after;
        for (const QModelIndex& place : before) {
            const auto found = std::ranges::find(m_rows, std::invoke(keyOf, old[place.row()]), keyOf);
            after += index(static_cast<int>(found - m_rows.begin()), place.column());
        }
        changePersistentIndexList(before, after);
        emit layoutChanged();
    }

    Rows m_rows;

private:
    QStringList m_headings;
};

} // namespace culprit
